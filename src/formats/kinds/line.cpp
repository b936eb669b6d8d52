// One square board a line, one character a cell.
#include "base/spelling.hpp"
#include "formats/detect/odd_cells.hpp"
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

Puzzle read_one_line(Lines& lines, const ReadOptions& options) {
  const Line line = lines.take();
  const Tokens words = split_fields(line.text);
  if (words.size() > 1) {
    throw InputError(line.number, "a board on one line has nothing between its cells");
  }
  BoardBuilder builder(options);
  add_row(builder, RowStyle(), {line.number, std::string(words.front())});
  const auto side = square_side(builder.cell_count());
  if (!side) {
    throw InputError(line.number,
                     counted(builder.cell_count(), "cell") + " do not make a square board");
  }
  Puzzle puzzle{.board = builder.build(*side), .line = line.number};
  doubt_cells(puzzle, options, "line");
  return puzzle;
}

constexpr std::size_t ordinary_board = 100;

/// People bring small boards as rows, and large ones as lines unless those are as many as they are
/// long.
Bits lines_saving(std::size_t count, std::size_t length, bool spaced) {
  constexpr std::size_t longest_plain_row = 25;
  if (count == length) {
    return length >= ordinary_board ? 0 : -impossible;
  }
  if (length > longest_plain_row) {
    return length < ordinary_board && 3 * count >= length && !spaced ? 0 : impossible;
  }
  return spaced || count > 4 * length ? 1 : -impossible;
}

/// In cells, or 1 if they do not run together.
std::size_t length_at(Opening& opening, std::size_t index) {
  const std::string_view text = opening.whole(index);
  // Splitting the many lines that are looked at would take longer than reading them.
  if (is_number(text)) {
    return text.size();
  }
  return RowStyle::of(text).kind == RowStyle::characters ? RowStyle().width(text) : 1;
}

/// Whether all the lines together make a square, whatever blank rows part them.
bool make_a_square(Opening& opening, std::size_t length) {
  std::size_t count = 0;
  while (count < length && length <= max_cells / length && length_at(opening, count) == length) {
    ++count;
  }
  return count == length && opening.whole(count).empty();
}

/// Lines of characters are each a board, or the rows of one.
Claim claim_lines(Opening& opening) {
  const std::size_t length = length_at(opening, 0);
  if (length < 4 || !square_side(length)) {
    return {};
  }
  // A blank line ends a grid, unless it comes so soon that it must be spacing.
  const bool spaced = opening.ends_block(0);
  const auto claim = [&](Bits saving, std::size_t count) -> Claim {
    const bool is_parted_square = saving >= 0 && count != length && make_a_square(opening, length);
    if (is_parted_square) {
      saving = 0;
      count = length;
    }
    const std::string side = std::to_string(square_side(length).value_or(0));
    return {saving, counted(count, "board") + " of " + side + "x" + side,
            "one board of " + counted(count, "row"), is_parted_square || spaced};
  };
  const std::size_t many = length < ordinary_board ? std::max<std::size_t>(4 * length, 64) : length;
  // A grid has a limited number of cells, which bounds the look-ahead.
  const std::size_t enough = std::min(many, max_cells / length) + 1;
  std::size_t count = 1;
  for (; count < enough && (spaced || !opening.ends_block(count - 1)) &&
         !opening.whole(count).empty();
       ++count) {
    if (const std::size_t next = length_at(opening, count);
        next != length || (spaced && !opening.ends_block(count))) {
      const bool are_boards =
          length >= ordinary_board || (next != length && square_side(next) && next >= 4);
      return claim(are_boards ? impossible : -impossible, count);
    }
  }
  return claim(count == 1 || count == enough ? impossible : lines_saving(count, length, spaced),
               count);
}

std::string write_line(const Spelled& spelled) { return spelled.rows("", "") + "\n"; }

bool is_line_name(std::string_view name) { return is_plain_name(name) && is_one_character(name); }

}  // namespace

const Format line_format{
    .name = "line",
    .make = make_parser<PlainParser, read_one_line>,
    .write = write_line,
    .holds = walls,
    .can_spell = is_line_name,
    .alphabet = "123456789abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    .claims = claim_lines};

}  // namespace floodit::detail
