#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// About the place that is nearest to everything, and the far places that show it.
struct Center {
  struct Outpost {
    std::uint32_t cell;
    int finishing_moves;
  };

  /// Takes a few passes over the graph, or on a huge one only two if `keep_going` returns false.
  Center(const RegionGraph& graph, const std::function<bool()>& keep_going);

  std::uint32_t cell = 0;
  std::vector<Outpost> outposts;
  /// Every region is at least this far from some outpost, so no start needs fewer moves.
  int radius = 0;
};

}  // namespace floodit::detail
