// Seeds are promised to give the same boards for good: change nothing that a mirror depends on.
#include "levels/symmetry.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>

#include "base/names.hpp"
#include "base/remark.hpp"

namespace floodit {
namespace detail {
namespace {

/// A cell's place: across in halves of a cell, since rows of hexagons are offset, and down in rows.
struct Spot {
  int x = 0;
  int y = 0;
};

/// 1 for a row that is shifted right, and so touches the cell below on that side alone.
int offset_of(const Board& board, int row) {
  const Neighbors kind = board.neighbors();
  return touches(kind, row, 0, 1, 1) && !touches(kind, row, 0, 1, -1) ? 1 : 0;
}

Spot spot_of(const Board& board, Cell cell) {
  const auto [row, column] = position_of(board, cell);
  return {2 * column + offset_of(board, row), row};
}

std::optional<Cell> open_cell_at(const Board& board, Spot spot) {
  const auto wrapped = [&](int at, int size) { return board.wraps() ? (at + size) % size : at; };
  const int row = wrapped(spot.y, board.rows());
  const int x = wrapped(spot.x - offset_of(board, row), 2 * board.columns());
  const bool is_on = row >= 0 && row < board.rows() && x >= 0 && x < 2 * board.columns();
  return is_on && board.at({row, x / 2}) != wall ? std::optional(cell_at(board, {row, x / 2}))
                                                 : std::nullopt;
}

/// Twice the place of the mirrors, so a spot's image is this less the spot.
Spot twice_the_middle(const Board& board, bool is_rotation) {
  Spot low{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Spot high;
  for (Cell cell = 0; cell < board.cells().size(); ++cell) {
    if (board.cells()[cell] != wall) {
      const Spot spot = spot_of(board, cell);
      low = {std::min(low.x, spot.x), std::min(low.y, spot.y)};
      high = {std::max(high.x, spot.x), std::max(high.y, spot.y)};
    }
  }
  const int x = low.x + high.x;
  const int y = low.y + high.y;
  switch (board.neighbors()) {
    case Neighbors::four:
    case Neighbors::eight:
      return {x, y};
    case Neighbors::hex:
      // A row must land on one that is offset to match.
      return is_rotation ? Spot{x - (x + y) % 2, y} : Spot{x - x % 2, y - y % 2};
    case Neighbors::triangle:
      // A triangle must land on one that points the other way, or the same way if only y changes.
      return is_rotation ? Spot{x, y - (x / 2 + y + 1) % 2} : Spot{x - (x + 2) % 4, y - y % 2};
  }
  refuse_neighbors();
}

}  // namespace

Mirrors::Mirrors(const Board& board, Symmetry symmetry) : leader_of_(board.cells().size()) {
  const bool is_symmetric = symmetry != Symmetry::none;
  if (is_symmetric && board.is_graph()) {
    throw Refusal({{"a graph's nodes have no places, so it has no "}, advice("symmetry")});
  }
  const bool across = symmetry == Symmetry::left_right || symmetry == Symmetry::both;
  const bool down = symmetry == Symmetry::top_bottom || symmetry == Symmetry::both;
  const bool around = symmetry == Symmetry::rotation || symmetry == Symmetry::both;
  const Spot sum = is_symmetric ? twice_the_middle(board, symmetry == Symmetry::rotation) : Spot();
  std::iota(leader_of_.begin(), leader_of_.end(), Cell{0});
  for (Cell cell = 0; cell < leader_of_.size(); ++cell) {
    if (board.cells()[cell] == wall) {
      continue;
    }
    bool is_matched = true;
    const auto match = [&](bool flips_x, bool flips_y) {
      const auto [x, y] = spot_of(board, cell);
      const std::optional<Cell> image =
          open_cell_at(board, {flips_x ? sum.x - x : x, flips_y ? sum.y - y : y});
      is_matched = is_matched && image;
      leader_of_[cell] = std::min(leader_of_[cell], image.value_or(cell));
    };
    if (across) {
      match(true, false);
    }
    if (down) {
      match(false, true);
    }
    if (around) {
      match(true, true);
    }
    if (!is_matched) {
      unmatched_.push_back(cell);
    } else if (leader_of_[cell] == cell) {
      leaders_.push_back(cell);
    }
  }
}

void Mirrors::reflect(std::vector<Color>& cells) const {
  for (Cell cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = cells[leader_of_[cell]];
  }
}

}  // namespace detail

Symmetry symmetry_named(std::string_view name) {
  return detail::value_named<Symmetry>(name, symmetry_names, "symmetry");
}

}  // namespace floodit
