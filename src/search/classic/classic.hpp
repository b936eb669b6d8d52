#pragma once

#include <functional>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// What the two classic searches need from whoever runs them.
struct Referee {
  /// The longest answer that is still of interest: shorter than a real one already found.
  std::function<int()> longest_wanted;
  std::function<void(Region start, const std::vector<Color>& answer)> offer;
  std::function<void(int lower_bound)> raise_bound;
  /// Called for each state. Returns whether to go on.
  std::function<bool()> visit;
};

/// Depth-first branch and bound.
void search_dfs(const RegionGraph& graph, const Referee& referee);

/// IDA*: depth-first searches under a limit that rises from the estimate.
void search_ida(const RegionGraph& graph, const Referee& referee);

}  // namespace floodit::detail
