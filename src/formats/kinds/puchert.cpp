// `ROWS COLS`, the start's `ROW COL`, then the cells as words in any line layout.
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

bool is_pair(const Line* line) {
  return line != nullptr && split_fields(line->text).size() == 2 &&
         all_numbers(split_fields(line->text));
}

Line take_pair(Lines& lines, const std::string& what) {
  if (!is_pair(lines.peek_filled())) {
    throw InputError(lines.peek() == nullptr ? lines.last_number() : lines.take().number,
                     "expected " + what);
  }
  return lines.take();
}

Puzzle read_puchert(Lines& lines, const ReadOptions& options) {
  const Line first = take_pair(lines, "the numbers of rows and columns");
  const Size size =
      read_size(split_fields(first.text)[0], split_fields(first.text)[1], first.number);
  const Line second = take_pair(lines, "the start's row and column");
  BoardBuilder builder(options);
  std::size_t last_line = second.number;
  bool turned = size.can_turn();
  while (builder.cell_count() < size.cells() && lines.peek_filled() != nullptr) {
    const Line line = lines.take();
    last_line = line.number;
    const Tokens cells = split_fields(line.text);
    turned = turned && cells.size() == size.rows;
    for (const std::string_view cell : cells) {
      builder.add(cell, line.number);
    }
  }
  if (builder.cell_count() != size.cells()) {
    throw InputError(last_line, "expected " + counted(size.cells(), "cell") + ", found " +
                                    std::to_string(builder.cell_count()));
  }
  Puzzle puzzle{.board = builder.build(size.columns), .line = first.number};
  const Tokens start = split_fields(second.text);
  puzzle.board.set_start({to_int(start[0]).value_or(-1), to_int(start[1]).value_or(-1)});
  if (turned) {
    puzzle.remarks.push_back(doubt_swapped_sides(size, false));
  }
  return puzzle;
}

bool begins_puchert(Lines& lines) { return is_pair(lines.peek()) && is_pair(lines.peek(1)); }

Claim claim_puchert(Opening& opening) {
  const auto size = opening.numbers(0, 2);
  const auto start = size.empty() ? size : opening.numbers(1, 2);
  const std::size_t width = start.empty() ? 0 : opening.words(2).size();
  if (width != 2) {
    return Claim::sure_if(
        width > 0 && (width == size[1] || width == size[0] * size[1] || size[0] * size[1] > 81));
  }
  // Or is it a grid two cells wide?
  const Block run =
      size[1] == 2 && start[0] < size[0] && start[1] < 2 ? opening.run_of_width(2) : Block();
  if (run.size() != size[0] + 2) {
    return {};
  }
  return {board_cost(run) - board_cost({run.begin() + 2, run.end()}) - 12,
          "a size, a start and " + counted(run.size() - 2, "row"),
          "a board of " + counted(run.size(), "row")};
}

std::string write_puchert(const Spelled& spelled) {
  const Board& board = spelled.board;
  const std::string head = std::to_string(board.rows()) + " " + std::to_string(board.columns()) +
                           "\n" + std::to_string(board.start().row) + " " +
                           std::to_string(board.start().column) + "\n";
  const std::string text = head + spelled.rows(" ");
  // On one line, the cells do not make rows of the size and the start.
  return board.columns() == 2 && !reads_back(text, board)
             ? head + std::string(trim(spelled.rows(" ", " "))) + "\n"
             : text;
}

}  // namespace

const Format puchert_format{.name = "puchert",
                            .make = make_parser<PlainParser, read_puchert, begins_puchert>,
                            .write = write_puchert,
                            .holds = oblongs | any_start | walls,
                            .can_spell = is_plain_name,
                            .claims = claim_puchert};

}  // namespace floodit::detail
