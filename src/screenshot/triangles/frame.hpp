#pragma once

#include "screenshot/triangles/facets.hpp"

namespace floodit::detail::screenshot::triangles {

struct Frame {
  /// In columns and rows of the mesh. Its top left triangle points right.
  Rectangle cells;
  /// Whether it has the size that was asked for, or else a level's, and leaves no triangles out.
  bool whole = false;
};

/// The triangles that belong to the board, as against margins and buttons.
[[nodiscard]] std::optional<Frame> find_frame(const Raster<Halves>& halves,
                                              const ScreenshotOptions& options);

}  // namespace floodit::detail::screenshot::triangles
