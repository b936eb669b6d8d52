#pragma once

#include "screenshot/triangles/mesh.hpp"

namespace floodit::detail::screenshot::triangles {

/// Light multiplies each channel plus this. It lies between the versions of the game that scale a
/// triangle's colour to shade it, and those that add to it.
inline constexpr double haze = 40;

/// The look of a triangle, or of its upper or lower half.
struct Facet {
  Rgb color;
  /// Whether enough of it is in the picture to tell.
  bool seen = false;
  /// Whether it has one colour all over.
  bool even = false;
  /// How much its brightness varies over a short way, as paper's does.
  double grain = 0;
};

/// Halves are kept apart because the board's top and bottom edges run between them.
struct Halves {
  Facet upper;
  Facet lower;

  /// Whether they cannot be one triangle.
  [[nodiscard]] bool clash() const;
};

/// Every triangle that reaches into the picture.
[[nodiscard]] Raster<Halves> sample_halves(const Pixels& pixels, const Mesh& mesh);

/// The triangles of `board`. Of its first and last rows, only the inner halves count.
[[nodiscard]] Raster<Facet> join_halves(const Raster<Halves>& halves, const Rectangle& board);

/// Calls `visit(a, b)` for every two triangles that share a side. Requires that the top left one
/// points right.
template <typename Visit>
void for_each_side(const Raster<Facet>& facets, Visit visit) {
  for_each_point(bounds_of(facets), [&](int x, int y) {
    if (y > 0) {
      visit(Point{x, y}, Point{x, y - 1});
    }
    if (x > 0 && points_right({x, y})) {
      visit(Point{x, y}, Point{x - 1, y});
    }
  });
}

}  // namespace floodit::detail::screenshot::triangles
