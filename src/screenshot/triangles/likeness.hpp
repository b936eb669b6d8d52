#pragma once

#include "screenshot/triangles/facets.hpp"

namespace floodit::detail::screenshot::triangles {

/// Whether the colour keeps to the triangles, and changes often enough to show that it does.
[[nodiscard]] bool shows_triangles(const Raster<Facet>& facets);

/// Whether the borders between colours run along the slanting sides from end to end.
[[nodiscard]] bool borders_follow(const Pixels& pixels, const Mesh& mesh,
                                  const Raster<Halves>& halves, const Rectangle& board);

/// Whether the triangles only ever come in sixes, as the parts of hexagons.
[[nodiscard]] bool is_honeycomb(const Raster<Facet>& facets);

/// Whether light gaps part the triangles, as where floodit drew them.
[[nodiscard]] bool has_gaps(const Pixels& pixels, const Mesh& mesh, const Raster<Halves>& halves);

}  // namespace floodit::detail::screenshot::triangles
