#include "formats/kinds/link_talk.hpp"

#include <algorithm>
#include <cctype>
#include <functional>

#include "base/remark.hpp"
#include "formats/detect/detect.hpp"
#include "formats/detect/table.hpp"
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

bool has_letter_or_digit(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](unsigned char c) { return c < 0x80 && std::isalnum(c) != 0; });
}

/// Of a page or of mail.
bool is_address(std::string_view text) {
  const std::size_t at = text.find('@');
  const std::size_t dot = text.find('.', at);
  return has_any_of(text, {"://", "www."}) ||
         (dot != std::string_view::npos && has_letter(text.substr(0, at)) &&
          has_letter(text.substr(dot)));
}

/// Not another address, a ruled line, or a sentence in a script that has no blanks.
bool may_be_piece_of_link(std::string_view text) {
  return is_one_long_word(text) && is_ascii(text) && has_letter_or_digit(text) &&
         (!is_address(text) || has_any_of(text, {"v1.e"}));
}

bool is_numbers(std::string_view text) {
  const Tokens fields = split_fields(text);
  return !fields.empty() && all_numbers(fields);
}

/// A score, a year or a telephone number: too short for a board, and with no cells below it.
bool is_lone_number(std::string_view text, Lines& lines, std::size_t below) {
  constexpr std::size_t most_fields = 4;
  constexpr std::size_t most_digits = 8;
  if (text.size() > longest_talk || !is_numbers(text)) {
    return false;
  }
  const Tokens fields = split_fields(text);
  return fields.size() <= most_fields &&
         std::all_of(fields.begin(), fields.end(),
                     [](std::string_view field) { return field.size() <= most_digits; }) &&
         (lines.peek(below) == nullptr || !is_numbers(lines.peek(below)->text));
}

/// What shows a board even on a line with a link, which is then a member or a comment.
bool opens_a_board(std::string_view text) {
  const std::string_view cells = trim(text.substr(0, std::min(text.find('#'), longest_talk)));
  return (cells.size() > 1 && is_numbers(cells)) ||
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
  return format == &json_format ? has_any_of(text, {"[\"", "['", "(("}) && has_letter_or_digit(text)
                                : format != nullptr;
}

bool shows_a_board(std::string_view text) {
  return text.size() > longest_talk || opens_a_board(text) || has_sure_signature(text);
}

/// A comment, or a member of a JSON object.
bool is_aside(std::string_view text) {
  return (trim(text).starts_with('#') && !trim(text).starts_with("#v")) ||
         has_any_of(text, {"\":", "':"});
}

/// Adds the line to those of its width above it, and says whether they are now a board's rows.
bool adds_up_to_rows(Block& run, const Line& line) {
  const auto cells_of = [](const Line& one) { return RowStyle::of(one.text).split(one.text); };
  const std::vector<std::string> cells = cells_of(line);
  if (!run.empty() && cells_of(*run.back()).size() != cells.size()) {
    run.clear();
  }
  run.push_back(&line);
  // A chat repeats itself too: "hahaha", "lol" twice, a ruled line or a run of one emoji.
  const bool may_be_word = run.size() < 3 &&
                           line.text.find_first_of("aeiou") != std::string::npos &&
                           line.text.find_first_of("hjlnqstxz") != std::string::npos;
  return run.size() * cells.size() >= (may_be_word ? 16 : 6) && title_saving(run) < -margin &&
         (run.size() > 1 ||
          std::adjacent_find(cells.begin(), cells.end(), std::not_equal_to()) != cells.end());
}

}  // namespace

bool is_talk(std::string_view text, Lines& following) {
  return is_lone_number(text, following, 0) ||
         (!shows_a_board(text) && !may_be_piece_of_link(text));
}

bool is_links(Lines& lines, std::vector<Remark>& doubts) {
  constexpr std::size_t most_lines = 64;
  const Line* linked = nullptr;
  Block rows;
  for (std::size_t ahead = 0; ahead < most_lines && lines.peek(ahead) != nullptr; ++ahead) {
    const Line& line = *lines.peek(ahead);
    const std::optional<Link> link = find_link(line.text);
    if (linked != nullptr && !is_aside(linked->text) &&
        is_lone_number(line.text, lines, ahead + 1)) {
      continue;
    }
    if (link ? opens_a_board(line.text)
             : !line.blank() && (shows_a_board(line.text) || adds_up_to_rows(rows, line))) {
      if (linked != nullptr && !is_aside(linked->text)) {
        doubts.push_back(
            question("what is meant",
                     {{"the board below the link", "guess", "true"},
                      {"the link on line " + std::to_string(linked->number), "format", "link"}}));
      }
      return false;
    }
    // A program that sends one link waits for its answer.
    const bool leads =
        link && ahead == 0 && link->payload.starts_with('e') && is_one_long_word(line.text);
    if (link && !is_aside(line.text) && (leads || linked != nullptr)) {
      return true;
    }
    if (link) {
      linked = linked == nullptr ? &line : linked;
      rows.clear();
    }
  }
  return linked != nullptr;
}

}  // namespace floodit::detail
