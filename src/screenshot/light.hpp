#pragma once

#include "screenshot/tone.hpp"

namespace floodit::detail::screenshot {

/// The colours of cells on which the light falls unevenly.
struct LitColors {
  /// Numbered in the order in which the cells first show them.
  Raster<Color> cells;
  /// As they look in the board's mean light.
  std::vector<Rgb> colors;
  /// The cells that are nearly as much like another colour, or not much like their own.
  std::vector<Position> unsure;
  /// Whether the shades fall into exactly this many groups by themselves.
  bool distinct = true;
  /// How much brighter the light is at its brightest than at its dimmest.
  double unevenness = 0;
};

/// Groups the cells: into `wanted` groups, if given. The time is cubic in their number.
[[nodiscard]] LitColors group_under_light(const Raster<Tone>& tones, std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
