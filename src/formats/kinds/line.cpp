// One square board a line, one character a cell.
#include "board/color_name.hpp"
#include "formats/board_builder.hpp"
#include "formats/detect/odd_cells.hpp"
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

class LineParser final : public OneLineParser {
 public:
  using OneLineParser::OneLineParser;

 protected:
  [[nodiscard]] Puzzle read_line(const Line& line) const override {
    const Tokens words = split_fields(line.text);
    if (words.size() > 1) {
      throw InputError(line.number, "a board on one line has nothing between its cells");
    }
    BoardBuilder builder(options);
    if (const auto marked = RowStyle().marked_cell(words.front())) {
      builder.mark_start(*marked, line.number);
      for (const std::string& cell : RowStyle().split(words.front())) {
        builder.add(cell, line.number);
      }
    } else {
      for (const std::string_view cell : split_cells(words.front())) {
        builder.add(cell, line.number);
      }
    }
    const auto side = square_side(builder.cell_count());
    if (!side) {
      throw InputError(line.number,
                       counted(builder.cell_count(), "cell") + " do not make a square board");
    }
    Puzzle puzzle{.board = builder.build(*side), .line = line.number};
    doubt_cells(puzzle, options, "line");
    return puzzle;
  }
};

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

/// Lines of characters are each a board, or the rows of one.
Claim claim_lines(Opening& opening) {
  const auto length_at = [&](std::size_t index) -> std::size_t {
    const std::string_view text = opening.whole(index);
    return RowStyle::of(text).kind == RowStyle::characters ? RowStyle().split(text).size() : 1;
  };
  const std::size_t length = length_at(0);
  if (length < 4 || !square_side(length)) {
    return {};
  }
  // A blank line ends a grid, unless it comes so soon that it must be spacing.
  const bool spaced = opening.ends_block(0);
  const std::size_t many = length < ordinary_board ? std::max<std::size_t>(4 * length, 64) : length;
  // A grid has a limited number of cells, which bounds the look-ahead.
  const std::size_t enough = std::min(many, max_cells / length) + 1;
  std::size_t count = 1;
  for (; count < enough && (spaced || !opening.ends_block(count - 1)) &&
         !opening.whole(count).empty();
       ++count) {
    if (const std::size_t next = length_at(count);
        next != length || (spaced && !opening.ends_block(count))) {
      return Claim::sure_if(length >= ordinary_board ||
                            (next != length && square_side(next) && next >= 4));
    }
  }
  const std::string side = std::to_string(square_side(length).value_or(0));
  return {count == 1 || count == enough ? impossible : lines_saving(count, length, spaced),
          counted(count, "board") + " of " + side + "x" + side,
          "one board of " + counted(count, "row")};
}

std::string write_line(const Spelled& spelled) { return spelled.rows("", "") + "\n"; }

bool is_line_name(std::string_view name) { return is_plain_name(name) && is_one_character(name); }

}  // namespace

const Format line_format{
    .name = "line",
    .make = make_parser<LineParser>,
    .write = write_line,
    .holds = walls,
    .can_spell = is_line_name,
    .alphabet = "123456789abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    .claims = claim_lines};

}  // namespace floodit::detail
