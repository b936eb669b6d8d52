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
void for_each_around(const Board& board, Cell cell, Visit visit) {
  const int row = static_cast<int>(cell) / board.columns();
  const int column = static_cast<int>(cell) % board.columns();
  // On a hex board, the diagonals on this side touch.
  const int hex_side = row % 2 == 0 ? -1 : 1;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      const bool diagonal_touches = board.neighbors() == Neighbors::eight ||
                                    (board.neighbors() == Neighbors::hex && right == hex_side);
      const bool touches = down != 0 && right != 0 ? diagonal_touches : down != right;
      const int to_row = (row + down + board.rows()) % board.rows();
      const int to_column = (column + right + board.columns()) % board.columns();
      if (touches && (board.wraps() || (to_row == row + down && to_column == column + right))) {
        visit(static_cast<Cell>(to_row * board.columns() + to_column));
      }
    }
  }
}

/// Visits the cells that a cell touches, walls aside. A small wrapped board may repeat some.
template <class Visit>
void for_each_neighbor(const Board& board, Cell cell, Visit visit) {
  const auto unless_wall = [&](Cell neighbor) {
    if (board.cells()[neighbor] != wall) {
      visit(neighbor);
    }
  };
  if (board.is_graph()) {
    for (const Cell neighbor : board.links(cell)) {
      unless_wall(neighbor);
    }
    return;
  }
  if (board.neighbors() != Neighbors::four || board.wraps()) {
    for_each_around(board, cell, unless_wall);
    return;
  }
  const auto columns = static_cast<Cell>(board.columns());
  const Cell column = cell % columns;
  if (column > 0) {
    unless_wall(cell - 1);
  }
  if (column + 1 < columns) {
    unless_wall(cell + 1);
  }
  if (cell >= columns) {
    unless_wall(cell - columns);
  }
  if (cell + columns < board.cells().size()) {
    unless_wall(cell + columns);
  }
}

}  // namespace floodit::detail
