// Tells formats apart by their first lines. docs/formats.md states the rules for users.
#include <algorithm>

#include "formats/parser.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// The words of the lines that are neither blank nor comments.
class Content {
 public:
  explicit Content(Lines& lines) : lines_(lines) {}

  /// Empty past the end.
  Tokens words(std::size_t index) {
    while (found_.size() <= index && lines_.peek(looked_at_) != nullptr) {
      const std::string_view text = lines_.peek(looked_at_++)->text;
      if (const std::string_view content = trim(text.substr(0, text.find('#'))); !content.empty()) {
        found_.push_back(content);
      }
    }
    return index < found_.size() ? split_words(found_[index]) : Tokens();
  }

 private:
  Lines& lines_;
  std::vector<std::string_view> found_;
  std::size_t looked_at_ = 0;
};

[[noreturn]] void refuse(Lines& lines, const std::string& first, const std::string& second) {
  throw InputError(lines.peek()->number, "this could be " + first + " or " + second);
}

bool is_aoj(Content& content) {
  const Tokens size = content.words(0);
  if (size.size() != 2 || !all_numbers(size)) {
    return false;
  }
  const Tokens row = content.words(1);
  return !row.empty() && (row.front() == "R" || row.front() == "G" || row.front() == "B");
}

bool is_poj(Content& content) {
  const Tokens size = content.words(0);
  return size.size() == 1 && all_numbers(size) && content.words(1).size() > 1 &&
         all_numbers(content.words(1));
}

/// Three numbers are a header, unless they are the first row of a grid three cells wide.
bool is_header(Content& content, Lines& lines) {
  const Tokens first = content.words(0);
  if (first.size() < 3 || !all_numbers(first)) {
    return false;
  }
  const std::uint64_t rows = std::min<std::uint64_t>(to_number(first[0]).value_or(0), max_cells);
  const std::uint64_t columns = std::min<std::uint64_t>(to_number(first[1]).value_or(0), max_cells);
  if (first.size() > 3) {
    const std::uint64_t cells = first.size() - 3;
    return content.words(1).size() <= 1 && rows > 1 && columns > 1 &&
           (cells == rows * columns || cells == rows * columns + 1);
  }
  if (content.words(1).empty() && rows < 10 && columns < 10 && rows * columns > 0) {
    refuse(lines, "a board of one row (--format grid)",
           "a header without its cells (--format header)");
  }
  if (content.words(1).size() != 3) {
    return rows >= 10 || columns >= 10 || !content.words(1).empty();
  }
  std::size_t triples = 0;
  bool names_a_cell = false;
  for (Tokens row; triples < max_cells && (row = content.words(triples + 1)).size() == 3;
       ++triples) {
    names_a_cell |= std::find(row.begin(), row.end(), first[0]) != row.end();
  }
  return 3 * triples == rows * columns ||
         (columns == 3 && (rows > 3 && !names_a_cell && triples > 2));
}

/// Lines of characters are each a board, or the rows of one.
bool is_line(Lines& lines) {
  const auto length_of = [&](std::size_t ahead) -> std::size_t {
    const Line* line = lines.peek(ahead);
    return line == nullptr ? 0 : split_characters(trim(line->text)).size();
  };
  constexpr std::size_t longest_plain_row = 25;
  constexpr std::size_t ordinary_board = 100;
  const std::size_t length = length_of(0);
  if (length < 4 || !square_side(length) || split_words(lines.peek()->text).size() > 1) {
    return false;
  }
  // A grid has a limited number of cells, which bounds the look-ahead.
  const std::size_t enough =
      std::min(length < ordinary_board ? 4 * length : length, max_cells / length) + 1;
  std::size_t count = 1;
  for (; count < enough && length_of(count) != 0; ++count) {
    if (length_of(count) != length) {
      return length >= ordinary_board || (square_side(length_of(count)) && length_of(count) >= 4);
    }
  }
  if (count == 1 || count == enough) {
    return true;
  }
  const bool both_ordinary = length >= ordinary_board ? count == length
                                                      : length > longest_plain_row &&
                                                            count != length && 3 * count >= length;
  if (both_ordinary) {
    const std::string side = std::to_string(square_side(length).value_or(0));
    refuse(lines, "one board of " + counted(count, "row") + " (--format grid)",
           counted(count, "board") + " of " + side + "x" + side + " (--format line)");
  }
  return length > longest_plain_row && count != length;
}

}  // namespace

std::string detect_format(Lines& lines) {
  if (lines.peek_filled() == nullptr) {
    throw InputError(lines.last_number(), "there is no board: the input is empty");
  }
  Content content(lines);
  if (is_aoj(content)) {
    return "aoj";
  }
  if (is_poj(content)) {
    return "poj";
  }
  if (is_header(content, lines)) {
    return "header";
  }
  return is_line(lines) ? "line" : "grid";
}

}  // namespace floodit::detail
