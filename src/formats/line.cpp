// One square board a line, one character a cell.
#include "formats/board_builder.hpp"
#include "formats/parser.hpp"

namespace floodit::detail {
namespace {

class LineParser final : public Parser {
 public:
  std::optional<Puzzle> read(Lines& lines) override {
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const Line line = lines.take();
    if (split_words(line.text).size() > 1) {
      throw InputError(line.number, "a board on one line has no blanks between its cells");
    }
    BoardBuilder builder;
    for (const std::string_view cell : split_characters(trim(line.text))) {
      builder.add(cell, line.number);
    }
    const auto side = square_side(builder.cell_count());
    if (!side) {
      throw InputError(line.number,
                       counted(builder.cell_count(), "cell") + " do not make a square board");
    }
    return Puzzle{.board = builder.build(*side), .line = line.number};
  }
};

}  // namespace

std::unique_ptr<Parser> make_line_parser() { return std::make_unique<LineParser>(); }

}  // namespace floodit::detail
