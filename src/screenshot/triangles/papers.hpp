#pragma once

#include "screenshot/triangles/blanks.hpp"

namespace floodit::detail::screenshot::triangles {

/// The colours of the paper that the triangles are cut from.
struct Papers {
  /// In the order in which the cells first show them.
  std::vector<Rgb> colors;
  /// Row by row, with walls for blanks.
  std::vector<Color> cells;
  /// The cells that are far from their colour, or nearly as close to another.
  std::vector<Position> unclear;
  /// Colours so close that they may be one.
  std::vector<std::pair<Color, Color>> alike;
};

/// Groups the triangles by colour: into `wanted` groups, if given and if that many shades exist.
[[nodiscard]] Papers sort_papers(const Raster<Facet>& facets, const Raster<Blank>& blanks,
                                 std::optional<int> wanted);

}  // namespace floodit::detail::screenshot::triangles
