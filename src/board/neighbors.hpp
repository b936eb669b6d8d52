#pragma once

#include <cstdint>
#include <floodit/board.hpp>

namespace floodit::detail {

/// An index into `Board::cells()`.
using Cell = std::uint32_t;

inline Cell start_cell(const Board& board) {
  return static_cast<Cell>(board.start().row * board.columns() + board.start().column);
}

template <class Visit>
void for_each_neighbor(const Board& board, Cell cell, Visit visit) {
  const auto columns = static_cast<Cell>(board.columns());
  const Cell column = cell % columns;
  if (column > 0) {
    visit(cell - 1);
  }
  if (column + 1 < columns) {
    visit(cell + 1);
  }
  if (cell >= columns) {
    visit(cell - columns);
  }
  if (cell + columns < board.cells().size()) {
    visit(cell + columns);
  }
}

}  // namespace floodit::detail
