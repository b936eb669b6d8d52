#pragma once

#include "screenshot/triangles/facets.hpp"

namespace floodit::detail::screenshot::triangles {

struct Blank {
  /// Whether the background shows there.
  bool bare = false;
  bool sure = true;
};

/// Tells the pale, smooth background from paper, which may be as pale.
[[nodiscard]] Raster<Blank> find_blanks(const Raster<Facet>& board);

}  // namespace floodit::detail::screenshot::triangles
