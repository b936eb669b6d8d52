#pragma once

#include <limits>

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

[[nodiscard]] inline double color_distance(Rgb a, Rgb b) {
  return std::sqrt(squared_distance(a, b));
}

struct Pair {
  std::size_t first = 0;
  std::size_t second = 0;
  double distance = std::numeric_limits<double>::infinity();
};

[[nodiscard]] Pair nearest_pair(const std::vector<Rgb>& centers);

/// Groups the cells by colour: into `wanted` groups, if given and if that many shades exist.
[[nodiscard]] Clusters cluster_colors(const Cells& cells, std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
