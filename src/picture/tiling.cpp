#include <floodit/render.hpp>

#include "board/neighbors.hpp"

namespace floodit {
namespace {

/// Rows of one shape, which is given as the top left cell. Odd rows are shifted right.
Tiling rows_of(const std::vector<Tiling::Point>& shape, double row_pitch, double shift) {
  Tiling tiles{{}, {2, 2 * row_pitch}};
  for (const unsigned row : {0U, 1U}) {
    for (const unsigned column : {0U, 1U}) {
      for (const auto& [x, y] : shape) {
        tiles.outlines[row][column].push_back({x + column + row * shift, y + row * row_pitch});
      }
    }
  }
  return tiles;
}

}  // namespace

Tiling tiling(Neighbors neighbors) {
  // Of a hexagon whose flat sides are one apart.
  constexpr double side = 0.57735;
  switch (neighbors) {
    case Neighbors::four:
    case Neighbors::eight:
      return rows_of({{0, 0}, {1, 0}, {1, 1}, {0, 1}}, 1, 0);
    case Neighbors::hex:
      return rows_of({{0.5, 0},
                      {1, side / 2},
                      {1, 1.5 * side},
                      {0.5, 2 * side},
                      {0, 1.5 * side},
                      {0, side / 2}},
                     1.5 * side, 0.5);
  }
  detail::refuse_neighbors();
}

}  // namespace floodit
