#include <algorithm>
#include <floodit/formats.hpp>

#include "board/neighbors.hpp"
#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

Puzzle only_shape(std::string_view text, const ReadOptions& options) {
  std::vector<Puzzle> puzzles = read_boards(text, options);
  if (puzzles.size() != 1) {
    throw InputError(0, "expected one shape, found " + std::to_string(puzzles.size()));
  }
  return std::move(puzzles.front());
}

Puzzle started_on_a_cell(std::string_view text, ReadOptions options) {
  try {
    return only_shape(text, options);
  } catch (const InputError&) {
    if (!options.start.empty()) {
      throw;
    }
    // The free game needs no start, so it shows where the walls are.
    ReadOptions anywhere = options;
    anywhere.free = true;
    const Board board = only_shape(text, anywhere).board;
    const Position first = detail::position_of(board, detail::first_open_cell(board));
    if (first == Position{}) {
      throw;
    }
    options.start = std::to_string(first.row) + "," + std::to_string(first.column);
    return only_shape(text, options);
  }
}

}  // namespace

Puzzle read_shape(std::string_view text, const ReadOptions& options) {
  // A goal is one of the colours to come.
  ReadOptions own = options;
  own.goal.clear();
  Puzzle shape = started_on_a_cell(text, own);
  shape.board = shape.before_played.value_or(shape.board);
  const std::vector<Color>& cells = shape.board.cells();
  shape.remarks.clear();
  shape.doubts.clear();
  if (shape.board.color_count() == 2 && std::count(cells.begin(), cells.end(), wall) == 0) {
    shape.remarks.push_back(
        {{"the shape has no walls: mark them with " + options.wall + ", or name their mark with "},
         detail::advice("wall")});
    shape.doubts.push_back(in_words(shape.remarks.back()));
  }
  return shape;
}

}  // namespace floodit
