#include "formats/detect/links.hpp"

#include <algorithm>
#include <set>

#include "board/remark.hpp"
#include "formats/detect/detect.hpp"
#include "formats/kinds/link_text.hpp"
#include "formats/rows.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t longest_talk = 4000;

bool has_any_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

bool is_one_long_word(std::string_view text) {
  constexpr std::size_t longest_word = 20;
  return trim(text).size() > longest_word && !has_any_of(trim(text), {" "});
}

/// What shows a board even on a line with a link, which is then a member or a comment.
bool opens_a_board(std::string_view text) {
  const std::string_view cells = trim(text.substr(0, std::min(text.find('#'), longest_talk)));
  return (cells.size() > 1 && all_numbers(split_fields(cells)) && !split_fields(cells).empty()) ||
         has_any_of(text, {"[[", "\"grid\"", "'grid'", "\"edges\"", "'edges'"});
}

/// A chat's times and addresses have signatures too.
bool has_sure_signature(std::string_view text) {
  const Format* format = format_by_signature(text);
  if (format == &tatham_format) {
    constexpr std::string_view time = "12:34:56";
    return has_any_of(text, {"SAVEFILE", "flood.html#", "sgtpuzzles:"}) ||
           (!has_any_of(trim(text), {" ", "/", ".html"}) &&
            (has_letter(text) || trim(text).size() > time.size()));
  }
  return format == &json_format ? has_any_of(text, {"[\"", "['", "(("}) : format != nullptr;
}

bool shows_a_board(std::string_view text) {
  return text.size() > longest_talk || opens_a_board(text) || has_sure_signature(text);
}

/// A comment, or a member of a JSON object.
bool is_aside(std::string_view text) {
  return (trim(text).starts_with('#') && !trim(text).starts_with("#v")) ||
         has_any_of(text, {"\":", "':"});
}

/// Lines of one width, one below another.
class RowRun {
 public:
  /// Returns whether they now repeat their cells as a board does.
  bool add(std::string_view text) {
    constexpr std::size_t fewest_cells = 6;
    constexpr std::size_t most_names = 20;
    const std::vector<std::string> cells = RowStyle::of(text).split(text);
    if (cells.size() != width_) {
      *this = {};
      width_ = cells.size();
    }
    names_.insert(cells.begin(), cells.end());
    count_ += width_;
    return count_ >= fewest_cells && names_.size() <= std::min(count_ / 2, most_names);
  }

 private:
  std::set<std::string> names_;
  std::size_t width_ = 0;
  std::size_t count_ = 0;
};

}  // namespace

bool is_talk(std::string_view text) { return !shows_a_board(text) && !is_one_long_word(text); }

bool is_links(Lines& lines, std::vector<Remark>& doubts) {
  constexpr std::size_t most_lines = 64;
  const Line* linked = nullptr;
  RowRun rows;
  for (std::size_t ahead = 0; ahead < most_lines && lines.peek(ahead) != nullptr; ++ahead) {
    const Line& line = *lines.peek(ahead);
    const std::optional<Link> link = find_link(line.text);
    if (link ? opens_a_board(line.text)
             : !line.blank() && (shows_a_board(line.text) || rows.add(line.text))) {
      if (linked != nullptr && !is_aside(linked->text)) {
        doubts.push_back({{"the link on line " + std::to_string(linked->number) +
                           " was not read, as a board follows; "},
                          advice("format", "link"),
                          {" reads it"}});
      }
      return false;
    }
    // A program that sends one link waits for its answer.
    const bool leads =
        link && ahead == 0 && link->payload.starts_with('e') && is_one_long_word(line.text);
    if (link && !is_aside(line.text) && (leads || linked != nullptr)) {
      return true;
    }
    linked = link && linked == nullptr ? &line : linked;
  }
  return linked != nullptr;
}

}  // namespace floodit::detail
