#include <floodit/render.hpp>

#include "board/neighbors.hpp"

namespace floodit {
namespace {

using Outline = std::vector<Tiling::Point>;

/// Each shape is given as the top left cell; `odd` is for cells whose row plus column is odd. Odd
/// rows are shifted right.
Tiling rows_of(const Outline& even, const Outline& odd, double row_pitch, double shift) {
  Tiling tiles{{}, {2, 2 * row_pitch}};
  for (const unsigned row : {0U, 1U}) {
    for (const unsigned column : {0U, 1U}) {
      for (const auto& [x, y] : row == column ? even : odd) {
        tiles.outlines[row][column].push_back({x + column + row * shift, y + row * row_pitch});
      }
    }
  }
  return tiles;
}

}  // namespace

Tiling tiling(Neighbors neighbors) {
  // Of a hexagon whose flat sides are one apart, and half that of a triangle one wide.
  constexpr double side = 0.57735;
  const Outline square = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  const Outline hexagon = {{0.5, 0},        {1, side / 2},   {1, 1.5 * side},
                           {0.5, 2 * side}, {0, 1.5 * side}, {0, side / 2}};
  switch (neighbors) {
    case Neighbors::four:
    case Neighbors::eight:
      return rows_of(square, square, 1, 0);
    case Neighbors::hex:
      return rows_of(hexagon, hexagon, 1.5 * side, 0.5);
    case Neighbors::triangle:
      // Their upright sides are two rows long. They point right and left by turns.
      return rows_of({{0, 0}, {1, side}, {0, 2 * side}}, {{1, 0}, {1, 2 * side}, {0, side}}, side,
                     0);
  }
  detail::refuse_neighbors();
}

}  // namespace floodit
