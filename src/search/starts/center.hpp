#pragma once

#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// The steps from one region to each, by breadth-first search.
struct Distances {
  Distances(const RegionGraph& graph, Region from);

  std::vector<int> to;
  Region farthest = 0;
};

/// A region that is about as near to everything as any is. It takes a few passes over the graph.
Region center_of(const RegionGraph& graph);

}  // namespace floodit::detail
