// One square board a line, one character a cell.
#include "board/color_name.hpp"
#include "formats/board_builder.hpp"
#include "formats/detect/plausible.hpp"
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
    judge_guess(puzzle, options, "line");
    return puzzle;
  }
};

std::string write_line(const Spelled& spelled) { return spelled.rows("", "") + "\n"; }

bool is_line_name(std::string_view name) { return is_plain_name(name) && is_one_character(name); }

}  // namespace

const Format line_format{
    "line",       make_parser<LineParser>,
    write_line,   walls,
    is_line_name, "123456789abcdefghijklmnopqrstuvwxyz0ABCDEFGHIJKLMNOPQRSTUVWXYZ"};

}  // namespace floodit::detail
