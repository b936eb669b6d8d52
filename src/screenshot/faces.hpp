#pragma once

#include "screenshot/lattice.hpp"
#include "screenshot/tone.hpp"

namespace floodit::detail::screenshot {

/// A cell without its rim, in blocks large enough to average grain and dithering away.
struct Face {
  static constexpr int side = 4;

  Raster<Tone> blocks;
  /// The median of the blocks.
  Tone tone;
};

[[nodiscard]] Raster<Face> sample_faces(const Pixels& pixels, const Lattice& lattice);

/// The mean of a box whose place and size are counted in cells.
[[nodiscard]] Tone tone_in_cells(const Pixels& pixels, const Lattice& lattice, double x, double y,
                                 double width, double height);

/// Where a board of a known size lies in a lattice.
struct Placement {
  Rectangle cells;
  /// The mean worth of its cells.
  double worth = 0;
  /// The highest mean worth of a line of cells along its outside.
  double beyond = 0;
  /// The lowest mean worth of one of its outermost lines.
  double weakest_side = 0;
};

/// The place whose cells are worth the most; nothing if there is no room.
[[nodiscard]] std::optional<Placement> place_board(const Raster<double>& worths, Point size);

}  // namespace floodit::detail::screenshot
