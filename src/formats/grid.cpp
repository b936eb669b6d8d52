// One row a line: words, or single characters run together. A blank line separates boards.
#include "formats/board_builder.hpp"
#include "formats/parser.hpp"

namespace floodit::detail {
namespace {

class GridParser final : public Parser {
 public:
  std::optional<Puzzle> read(Lines& lines) override {
    if (lines.peek_filled() == nullptr) {
      return std::nullopt;
    }
    const std::size_t first_line = lines.peek()->number;
    const bool in_words = split_words(lines.peek()->text).size() > 1;
    BoardBuilder builder;
    std::size_t columns = 0;
    while (lines.peek() != nullptr && !lines.peek()->blank()) {
      const Line line = lines.take();
      if (!in_words && split_words(line.text).size() > 1) {
        throw InputError(line.number,
                         "this row has blanks between its cells, but the first has none");
      }
      const Tokens cells = in_words ? split_words(line.text) : split_characters(trim(line.text));
      columns = columns == 0 ? cells.size() : columns;
      builder.add_row(cells, columns, line.number);
    }
    return Puzzle{.board = builder.build(columns), .line = first_line};
  }

  void recover(Lines& lines) override {
    while (lines.peek() != nullptr && !lines.peek()->blank()) {
      lines.take();
    }
  }
};

}  // namespace

std::unique_ptr<Parser> make_grid_parser() { return std::make_unique<GridParser>(); }

}  // namespace floodit::detail
