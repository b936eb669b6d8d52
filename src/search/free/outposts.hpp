#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// Bounds for the free game on a connected board of any size, from the distances to a few far
/// regions. With two colours they meet the answers.
struct Outposts {
  /// With two colours: the way to end in one of them, by tapping one region over and over.
  struct Ending {
    Color color = 0;
    int lower_bound = 0;
    Region center = 0;
    int moves = 0;
  };

  /// If `keep_going` returns false, the bounds may be weaker and the endings longer.
  Outposts(const RegionGraph& graph, const std::function<bool()>& keep_going);

  std::vector<Region> regions;
  /// Whatever colour the game ends in.
  int lower_bound = 0;
  /// Empty unless there are just two colours.
  std::vector<Ending> endings;
};

}  // namespace floodit::detail
