#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

struct Clusters {
  /// In the order in which the cells first show them.
  std::vector<Rgb> colors;
  /// Row by row.
  std::vector<Color> cells;
  /// Whether the shades fall into exactly this many groups by themselves.
  bool distinct = true;

  /// The number of cells of each colour.
  [[nodiscard]] std::vector<int> counts() const;
};

[[nodiscard]] double color_distance(Rgb a, Rgb b);

/// Groups the cells by colour: into `wanted` groups, if given and if that many shades exist.
[[nodiscard]] Clusters cluster_colors(const Cells& cells, std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
