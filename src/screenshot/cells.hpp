#pragma once

#include "screenshot/lattice.hpp"

namespace floodit::detail::screenshot {

/// Cells with at most this contrast are taken for one colour until the board has been found.
inline constexpr int same_color = 22;
/// The contrast within an evenly painted area, such as the screen behind the board.
inline constexpr int same_paint = 12;

struct Cell {
  Rgb color;
  /// The share of the cell that has this colour.
  float purity = 0;
  /// Whether the colour prevails all round the centre, as it does not across an edge.
  bool clear = false;
  /// Whether it belongs to an area that ignores the lattice: the screen behind the board.
  bool backdrop = false;
  /// Whether its colour is known not to be one of the board's.
  bool foreign = false;
};

using Cells = Raster<Cell>;

[[nodiscard]] inline bool differ(const Cell& a, const Cell& b) {
  return a.clear && b.clear && contrast(a.color, b.color) > same_color;
}

[[nodiscard]] inline bool alike(const Cell& a, const Cell& b) {
  return a.clear && b.clear && contrast(a.color, b.color) <= same_paint;
}

[[nodiscard]] inline bool is_among(Rgb color, const std::vector<Rgb>& palette) {
  return std::any_of(palette.begin(), palette.end(),
                     [&](Rgb known) { return contrast(known, color) <= same_color + 6; });
}

/// The prevailing colour of each cell. Leaves `backdrop` and `foreign` unset.
[[nodiscard]] Cells sample_cells(const Pixels& pixels, const Lattice& lattice);

}  // namespace floodit::detail::screenshot
