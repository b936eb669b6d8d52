#pragma once

#include <algorithm>
#include <cstdint>
#include <floodit/board.hpp>
#include <stdexcept>

namespace floodit::detail {

/// An index into `Board::cells()`.
using Cell = std::uint32_t;

inline Cell cell_at(const Board& board, Position position) {
  return static_cast<Cell>(position.row * board.columns() + position.column);
}

inline Cell start_cell(const Board& board) { return cell_at(board, board.start()); }

/// The first that is no wall; past the last if all are.
inline Cell first_open_cell(const Board& board) {
  const std::vector<Color>& cells = board.cells();
  const auto is_open = [](Color color) { return color != wall; };
  return static_cast<Cell>(std::find_if(cells.begin(), cells.end(), is_open) - cells.begin());
}

inline Position position_of(const Board& board, std::size_t cell) {
  // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): every board has a column.
  return {static_cast<int>(cell) / board.columns(), static_cast<int>(cell) % board.columns()};
}

/// Follows a switch over `Neighbors`. With no default, a new kind cannot be overlooked.
[[noreturn]] inline void refuse_neighbors() {
  throw std::invalid_argument("there is no such kind of neighbours");
}

/// Whether cells touch at their four sides and nowhere else.
inline bool is_plain(Neighbors neighbors, bool wraps) {
  switch (neighbors) {
    case Neighbors::four:
      return !wraps;
    case Neighbors::eight:
    case Neighbors::hex:
    case Neighbors::triangle:
      return false;
  }
  refuse_neighbors();
}

/// Whether the cell there touches the one a step away, of up to one row and one column.
inline bool touches(Neighbors neighbors, int row, int column, int down, int right) {
  const bool diagonal = down != 0 && right != 0;
  switch (neighbors) {
    case Neighbors::four:
      return !diagonal && down != right;
    case Neighbors::eight:
      return diagonal || down != right;
    case Neighbors::hex:
      return diagonal ? right == (row % 2 == 0 ? -1 : 1) : down != right;
    case Neighbors::triangle:
      return down != 0 ? right == 0 : right == ((row + column) % 2 == 0 ? -1 : 1);
  }
  refuse_neighbors();
}

template <class Visit>
void for_each_around(const Board& board, Cell cell, Visit visit) {
  const auto [row, column] = position_of(board, cell);
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      const int to_row = (row + down + board.rows()) % board.rows();
      const int to_column = (column + right + board.columns()) % board.columns();
      if (touches(board.neighbors(), row, column, down, right) &&
          (board.wraps() || (to_row == row + down && to_column == column + right))) {
        visit(static_cast<Cell>(to_row * board.columns() + to_column));
      }
    }
  }
}

/// Finds the cells that a cell touches, walls aside. A small wrapped board may repeat some.
class Neighborhood {
 public:
  explicit Neighborhood(const Board& board)
      : board_(board),
        colors_(board.cells().data()),
        size_(static_cast<Cell>(board.cells().size())),
        columns_(board.is_graph() || !is_plain(board.neighbors(), board.wraps())
                     ? 0
                     : static_cast<Cell>(board.columns())) {}

  template <class Visit>
  void for_each(Cell cell, Visit visit) const {
    const auto unless_wall = [&](Cell neighbor) {
      if (colors_[neighbor] != wall) {
        visit(neighbor);
      }
    };
    if (columns_ > 0) {
      const Cell column = cell % columns_;
      if (column > 0) {
        unless_wall(cell - 1);
      }
      if (column + 1 < columns_) {
        unless_wall(cell + 1);
      }
      if (cell >= columns_) {
        unless_wall(cell - columns_);
      }
      if (cell + columns_ < size_) {
        unless_wall(cell + columns_);
      }
    } else if (board_.is_graph()) {
      for (const Cell neighbor : board_.links(cell)) {
        unless_wall(neighbor);
      }
    } else {
      for_each_around(board_, cell, unless_wall);
    }
  }

 private:
  const Board& board_;
  const Color* colors_;
  Cell size_;
  /// 0 unless the board is a plain grid.
  Cell columns_;
};

template <class Visit>
void for_each_neighbor(const Board& board, Cell cell, Visit visit) {
  Neighborhood(board).for_each(cell, visit);
}

}  // namespace floodit::detail
