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

/// Columns of triangles with upright sides two rows long. One whose row plus column is even points
/// right, and the others left.
Tiling columns_of_triangles() {
  constexpr double row_pitch = 0.57735;
  Tiling tiles{{}, {2, 2 * row_pitch}};
  for (const unsigned row : {0U, 1U}) {
    for (const unsigned column : {0U, 1U}) {
      const double left = column;
      const double top = row * row_pitch;
      const double middle = top + row_pitch;
      const double bottom = middle + row_pitch;
      tiles.outlines[row][column] =
          row == column
              ? std::vector<Tiling::Point>{{left, top}, {left + 1, middle}, {left, bottom}}
              : std::vector<Tiling::Point>{{left + 1, top}, {left + 1, bottom}, {left, middle}};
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
    case Neighbors::triangle:
      return columns_of_triangles();
  }
  detail::refuse_neighbors();
}

}  // namespace floodit
