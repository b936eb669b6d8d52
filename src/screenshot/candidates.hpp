#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// One way to see a board in the picture.
struct Candidate {
  /// Begins at the board's top left, and has just its cells.
  Lattice lattice;
  Cells cells;
  /// The pairs of neighbouring cells that differ.
  int changes = 0;
  int unclear = 0;
  std::size_t color_count = 0;
  /// See `measure_misfit`.
  double misfit = 0;
  double score = 0;
  /// Whether the options fix every cell's place, so that nothing was
  /// inferred.
  bool dictated = false;

  [[nodiscard]] Rectangle area() const { return lattice.pixel_area(bounds_of(cells)); }
};

/// Best first; empty if nothing looks like a board. `pixels` are already cropped.
[[nodiscard]] std::vector<Candidate> find_candidates(const Pixels& pixels,
                                                     const LatticeFinder& finder,
                                                     const ScreenshotOptions& options);

}  // namespace floodit::detail::screenshot
