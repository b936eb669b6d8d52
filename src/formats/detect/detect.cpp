// Tells formats apart by their first lines. docs/formats.md states the rules for users.
#include "formats/detect/detect.hpp"

#include <algorithm>
#include <set>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/detect/links.hpp"
#include "formats/detect/size_line.hpp"
#include "formats/detect/title.hpp"
#include "formats/kinds/kami.hpp"
#include "formats/kinds/kami2.hpp"
#include "formats/kinds/link_text.hpp"
#include "formats/kinds/tatham_link.hpp"
#include "formats/rows.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// The lines that are neither blank nor comments.
class Content {
 public:
  explicit Content(Lines& lines) : lines_(lines) {}

  /// Empty past the end.
  std::string_view text(std::size_t index) {
    while (found_.size() <= index && lines_.peek(looked_at_) != nullptr) {
      const Line& line = *lines_.peek(looked_at_++);
      // A # among cells is a wall.
      const std::string_view whole = trim(line.text);
      const std::size_t mark = std::min(whole.size(), whole.find('#'));
      const std::string_view remark = whole.substr(mark);
      const bool is_comment =
          (remark.find('#', 1) == std::string_view::npos || find_link(remark)) &&
          (has_letter(remark) || whole == "#");
      if (const std::string_view kept = is_comment ? whole.substr(0, mark) : whole;
          !line.blank() && !kept.empty()) {
        found_.push_back(kept);
      } else if (!line.blank() && ++comments_ > most_comments) {
        throw InputError(line.number,
                         "there are more than " + counted(most_comments, "line") + " of comments");
      }
    }
    return index < found_.size() ? found_[index] : std::string_view();
  }

  Tokens words(std::size_t index) { return split_fields(text(index)); }

  /// The line's numbers, held at just past the limits, if it has exactly that many and no more.
  std::vector<std::uint64_t> numbers(std::size_t index, std::size_t count) {
    const Tokens found = words(index);
    std::vector<std::uint64_t> values;
    if (found.size() == count && all_numbers(found)) {
      for (const std::string_view word : found) {
        values.push_back(std::min<std::uint64_t>(to_number(word).value_or(0), max_cells + 1));
      }
    }
    return values;
  }

  /// How many lines from `first` on have that many words, counting a little past those expected.
  std::size_t run_of_width(std::size_t first, std::size_t width, std::uint64_t expected) {
    const std::uint64_t enough = std::min<std::uint64_t>(expected + sample, max_cells / width);
    std::size_t count = 0;
    while (count <= enough && words(first + count).size() == width) {
      ++count;
    }
    return count;
  }

  /// Only rows of cells mark their start, so this tells a narrow grid from a header.
  bool marks_a_start() {
    for (std::size_t index = 0; index < sample && !text(index).empty(); ++index) {
      if (has_marked_cell(text(index))) {
        return true;
      }
    }
    return false;
  }

 private:
  static constexpr std::size_t sample = 64;
  static constexpr std::size_t most_comments = 1U << 16U;

  Lines& lines_;
  std::vector<std::string_view> found_;
  std::size_t looked_at_ = 0;
  std::size_t comments_ = 0;
};

/// What the input could be, and the format that reads it so.
struct Reading {
  std::string what;
  std::string format;
};

[[noreturn]] void refuse(Lines& lines, const Reading& first, const Reading& second) {
  throw Remarked<InputError>({{"this could be " + first.what + " ("},
                              advice("format", first.format),
                              {") or " + second.what + " ("},
                              advice("format", second.format),
                              {")"}},
                             lines.peek()->number);
}

void require_content(Lines& lines) {
  if (lines.peek_filled() == nullptr) {
    throw InputError(lines.last_number(), "there is no board: the input is empty");
  }
}

}  // namespace

const Format* format_by_signature(std::string_view text) {
  text = trim(text).substr(trim(text).starts_with('"') ? 1 : 0);
  const std::size_t size_end = std::min(text.size(), text.find_first_not_of("0123456789xcm"));
  const std::string_view size = text.substr(0, size_end);
  const std::string_view rest = text.substr(size_end);
  // Digits and a # may be cells and a wall, unless a size or a long seed says otherwise.
  const bool is_seed =
      rest.starts_with('#') &&
      (has_letter(size) || (size.size() <= 2 && rest.size() > 12 && to_number(rest.substr(1))));
  // Among other words, an address is more often where a board came from.
  const bool is_link =
      text.find(' ') == std::string_view::npos
          ? is_tatham_link(text)
          : !text.starts_with('#') && text.find("flood.html#") != std::string_view::npos;
  if (text.starts_with("SAVEFILE") || is_link ||
      (to_number(size.substr(0, 1)) && ((rest.starts_with(':') && rest.size() > 1) || is_seed))) {
    return &tatham_format;
  }
  if (color_key(text.substr(0, 16)).find("colorfill") != std::string::npos &&
      split_fields(text).size() + (text.starts_with(';') ? 4 : 0) > 4) {
    return &colorfill_format;
  }
  if (text.starts_with("openflood:")) {
    return &openflood_format;
  }
  if (is_kami2_level(text)) {
    return &kami2_format;
  }
  if (text.starts_with(kami_tag)) {
    return &kami_format;
  }
  if (has_marked_cell(text) || text.starts_with('#')) {
    return nullptr;
  }
  const std::size_t assigned = text.find_first_of("=(");
  const bool is_code = assigned != std::string_view::npos &&
                       text.find_first_of("[{", assigned) != std::string_view::npos;
  return text.starts_with('[') || text.starts_with('{') || text.starts_with("((") || is_code
             ? &json_format
             : nullptr;
}

namespace {

/// Looks past up to three lines of text, and takes them if a signature follows. Where the format
/// is already `known`, another's signature is only cells that look like one.
const Format* by_signature(Lines& lines, std::vector<Remark>& doubts,
                           const Format* known = nullptr) {
  constexpr std::size_t most_lines = 4;
  for (std::size_t ahead = 0; ahead < most_lines && lines.peek(ahead) != nullptr; ++ahead) {
    const Line& line = *lines.peek(ahead);
    const Format* format = format_by_signature(line.text);
    if (format != nullptr && (known == nullptr || format == known)) {
      take_heading(lines, ahead, doubts);
      return format;
    }
    if (!line.blank() && (!has_letter(line.text) || has_marked_cell(line.text))) {
      break;
    }
  }
  return nullptr;
}

/// Markup with a level near its top. It takes no line, since one may open a comment.
bool is_kami(Lines& lines) {
  constexpr std::size_t most_lines = 64;
  const bool is_markup = trim(lines.peek()->text).starts_with('<');
  for (std::size_t ahead = 0; is_markup && ahead < most_lines && lines.peek(ahead) != nullptr;
       ++ahead) {
    if (lines.peek(ahead)->text.find(kami_tag) != std::string::npos) {
      return true;
    }
  }
  return false;
}

bool is_aoj(Content& content) {
  const auto size = content.numbers(0, 2);
  const Tokens row = size.empty() ? Tokens() : content.words(1);
  return !row.empty() && row[0].size() == 1 &&
         std::string_view("RGBrgb").find(row[0]) != std::string_view::npos;
}

/// `W H` over rows of nothing but R, G and B.
bool fits_aoj(Content& content) {
  const auto size = content.numbers(0, 2);
  for (std::size_t row = 1; row <= size[1]; ++row) {
    if (content.words(row).size() != size[0] ||
        content.text(row).find_first_not_of("RGBrgb \t,;\"") != std::string_view::npos) {
      return false;
    }
  }
  return true;
}

bool is_poj(Content& content) {
  if (content.numbers(0, 1).empty()) {
    return false;
  }
  const bool opens_with_one_cell =
      content.text(0) == "1" && content.words(1).size() == 1 && content.words(3).size() > 1;
  return opens_with_one_cell || (content.words(1).size() > 1 && all_numbers(content.words(1)));
}

bool is_counted(Content& content) {
  if (content.numbers(0, 1).empty() || content.numbers(1, 1).empty() || content.words(2).empty()) {
    return false;
  }
  const auto length = [&](std::size_t index) { return content.words(index)[0].size(); };
  return content.numbers(1, 1)[0] == length(2) &&
         (length(2) != length(1) || length(2) != length(0));
}

bool is_puchert(Content& content) {
  const auto size = content.numbers(0, 2);
  const auto start = size.empty() ? size : content.numbers(1, 2);
  if (start.empty() || content.words(2).empty()) {
    return false;
  }
  // Or is it a grid two cells wide?
  const bool fits = size[1] == 2 && start[0] < size[0] && start[1] < 2 &&
                    content.run_of_width(2, 2, size[0]) == size[0] && !content.marks_a_start();
  return fits || (content.words(2).size() != 2 &&
                  (content.words(2).size() == size[1] || size[0] * size[1] > 81));
}

/// Three numbers over rows of three are a header or a first row.
bool heads_rows_of_three(Content& content, Lines& lines, std::vector<Remark>& doubts) {
  const auto header = content.numbers(0, 3);
  const std::size_t rows = content.run_of_width(1, 3, header[0]);
  std::set<std::string_view> colors;
  for (std::size_t row = 1; row <= rows; ++row) {
    const Tokens cells = content.words(row);
    colors.insert(cells.begin(), cells.end());
  }
  if (header[1] != 3 || RowStyle::of(content.text(0)).kind == RowStyle::delimited) {
    return false;
  }
  if (colors.size() > header[2]) {
    if (colors.size() == header[2] + 1 && rows == header[0] && content.words(rows + 1).empty()) {
      doubts.push_back({{"the first line was taken as cells; "},
                        advice("format", "header"),
                        {" takes it as a header"}});
    }
    return false;
  }
  if (!colors.contains(content.words(0)[0]) && header[0] > 3 && rows > 2) {
    return true;
  }
  if (rows == 2 && header[0] == 2 && content.words(3).empty()) {
    refuse(lines, {"a board of 3 rows", "grid"}, {"a header and 2 rows", "header"});
  }
  if (rows == header[0] && content.words(rows + 1).empty()) {
    doubts.push_back({{"the first line was taken as a header; "},
                      advice("format", "grid"),
                      {" takes it as cells"}});
  }
  return rows == header[0];
}

bool is_header(Content& content, Lines& lines, std::vector<Remark>& doubts) {
  const std::size_t count = content.words(0).size();
  const auto first = count < 3 ? std::vector<std::uint64_t>() : content.numbers(0, count);
  if (first.empty()) {
    return false;
  }
  const std::uint64_t cells = first[0] * first[1];
  if (count > 3) {
    return content.words(1).size() <= 1 && first[0] > 1 && first[1] > 1 &&
           (count - 3 == cells || count - 3 == cells + 1);
  }
  const std::size_t next_width = content.words(1).size();
  if (next_width == 0 && first[0] < 10 && first[1] < 10 && cells > 0) {
    refuse(lines, {"a board of one row", "grid"}, {"a header without its cells", "header"});
  }
  if (next_width <= 3 && content.marks_a_start()) {
    return false;
  }
  if (next_width == 3) {
    return heads_rows_of_three(content, lines, doubts);
  }
  const bool in_sheet = RowStyle::of(content.text(0)).kind == RowStyle::delimited && cells != 4;
  // A second row that is one cell short or long is a ragged grid, unless the header foretells it.
  const bool ragged = (next_width == 2 || next_width == 4) && cells < 81 &&
                      (in_sheet || (next_width != first[1] && next_width != cells));
  return !ragged && (cells > 0 || next_width > 0);
}

/// A number alone above a blank line counts or numbers what follows. It is no board of one row.
void refuse_lone_number(Lines& lines, Content& content) {
  const std::string_view first = content.text(0);
  if (!is_number(first) || first.size() > 3 || lines.peek(1) == nullptr ||
      !lines.peek(1)->blank() || content.text(1).empty()) {
    return;
  }
  if (RowStyle().split(content.text(1)).size() != first.size() || first.size() == 1) {
    throw Remarked<InputError>(
        {{in_quotes(first) + " stands alone, but is no count or size of what " +
          "follows in any format; remove such lines, or read it as a board ("},
         advice("format", "grid"),
         {")"}},
        lines.peek()->number);
  }
}

/// Lines of characters are each a board, or the rows of one.
bool is_line(Lines& lines) {
  constexpr std::size_t longest_plain_row = 25;
  constexpr std::size_t ordinary_board = 100;
  const auto length_at = [&](std::size_t ahead) -> std::size_t {
    const Line* line = lines.peek(ahead);
    return line == nullptr || line->blank() ? 0 : RowStyle().split(line->text).size();
  };
  const std::size_t length = length_at(0);
  if (length < 4 || !square_side(length)) {
    return false;
  }
  // A blank line ends a grid, unless it comes so soon that it must be spacing.
  const bool spaced = length_at(1) == 0;
  std::size_t at = 0;
  const auto next_length = [&] {
    for (++at; spaced && lines.peek(at) != nullptr && lines.peek(at)->blank();) {
      ++at;
    }
    return length_at(at);
  };
  // A grid has a limited number of cells, which bounds the look-ahead.
  const std::size_t enough =
      std::min(length < ordinary_board ? 4 * length : length, max_cells / length) + 1;
  std::size_t count = 1;
  for (std::size_t next = 0; count < enough && (next = next_length()) != 0; ++count) {
    if (next != length) {
      return length >= ordinary_board || (square_side(next) && next >= 4) || spaced;
    }
  }
  if (count == 1 || count == enough || (spaced && count != length)) {
    return true;
  }
  const bool both_ordinary = length >= ordinary_board ? count == length
                                                      : length > longest_plain_row &&
                                                            count != length && 3 * count >= length;
  if (both_ordinary) {
    const std::string side = std::to_string(square_side(length).value_or(0));
    refuse(lines, {"one board of " + counted(count, "row"), "grid"},
           {counted(count, "board") + " of " + side + "x" + side, "line"});
  }
  return length > longest_plain_row && count != length;
}

}  // namespace

void skip_file_title(Lines& lines, const ReadOptions& options, const Format& format,
                     std::vector<Remark>& doubts) {
  const bool tabular = &format != &image_format && &format != &json_format &&
                       &format != &kami_format && &format != &link_format &&
                       by_signature(lines, doubts, &format) == nullptr && &format != &kami2_format;
  if (tabular) {
    skip_title(lines, options, doubts);
  }
}

const Format& detect_format(Lines& lines, const ReadOptions& options, std::vector<Remark>& doubts) {
  if (lines.is_image()) {
    return image_format;
  }
  require_content(lines);
  if (is_kami(lines)) {
    return kami_format;
  }
  if (is_links(lines, doubts)) {
    return link_format;
  }
  if (const Format* format = by_signature(lines, doubts)) {
    return *format;
  }
  skip_file_title(lines, options, grid_format, doubts);
  require_content(lines);
  Content content(lines);
  const std::optional<SizeLine> sized = find_size_line(lines);
  if (is_aoj(content) && (!sized || !sized->is_all_of_block || fits_aoj(content))) {
    return aoj_format;
  }
  if (!sized && is_counted(content)) {
    return counted_format;
  }
  if (is_poj(content)) {
    return poj_format;
  }
  if (is_puchert(content)) {
    return puchert_format;
  }
  if (is_header(content, lines, doubts)) {
    return header_format;
  }
  if (sized) {
    return sized->style.kind == RowStyle::delimited ? csv_format : grid_format;
  }
  refuse_lone_number(lines, content);
  const RowStyle::Kind kind = RowStyle::of(lines.peek()->text).kind;
  if (kind == RowStyle::delimited) {
    return csv_format;
  }
  return kind == RowStyle::characters && is_line(lines) ? line_format : grid_format;
}

}  // namespace floodit::detail
