#pragma once

#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// The steps from one region to each, by breadth-first search.
struct Distances {
  Distances(const RegionGraph& graph, Region from);

  std::vector<int> to;
  std::vector<Region> nearest_first;
  Region farthest = 0;
};

}  // namespace floodit::detail
