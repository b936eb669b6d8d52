#pragma once

#include <vector>

#include "graph/region_graph.hpp"
#include "search/layers/runs.hpp"

namespace floodit::detail::layers {

/// Orders the regions arm by arm, and within an arm from the start outwards, so that a touched set
/// has few runs. An arm is a long branch of a tree of shortest paths, with its twigs: a strip
/// played from its middle has two. The longest is the main arm, and comes last. Only speed depends
/// on it.
struct Arms {
  explicit Arms(const RegionGraph& graph);

  std::vector<Place> place_of;
  std::vector<Region> region_at;
  Place main_begin = 0;
  /// The farthest region of the main arm, and of the others if there are any.
  std::vector<Region> tips;
};

}  // namespace floodit::detail::layers
