#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot::triangles {

/// In pixels.
inline constexpr double narrowest_column = 10;

/// Where the triangles of `Neighbors::triangle` lie in a picture. The middle of row 0 is at `top`.
struct Mesh {
  double left = 0;
  double top = 0;
  double column_width = 0;
  /// Half of a triangle's upright side.
  double row_height = 0;

  /// The mesh with `parts` columns for each of these, from the picture's top left or before it.
  [[nodiscard]] Mesh divided(int parts) const;
};

/// `x` is the column and `y` the row.
[[nodiscard]] inline bool points_right(Point cell) { return (cell.x + cell.y) % 2 == 0; }

struct MeshFit {
  Mesh mesh;
  /// How far the mesh's slanting lines stand out from those between them, in the fainter of the two
  /// directions. Chance gives about 3.
  double prominence = 0;
};

/// The mesh that best follows the picture's slanting edges and creases, if it has any.
[[nodiscard]] std::optional<MeshFit> find_mesh(const Pixels& pixels);

}  // namespace floodit::detail::screenshot::triangles
