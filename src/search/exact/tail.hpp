#pragma once

#include <vector>

#include "graph/region_graph.hpp"
#include "search/exact/blind_bound.hpp"
#include "search/exact/layout.hpp"

namespace floodit::detail {

/// What is left of a game after the fewest blind steps that make it fit the exact search.
///
/// With no steps skipped this is the game itself. Otherwise the steps skipped plus the tail's
/// optimum bound the game's from below, because blind steps touch all that real moves do.
/// It keeps the untouched regions and their neighbours: no other region can touch anything new.
///
/// If the player chooses the start, it is the whole board with nothing touched, or empty if that
/// does not fit.
struct Tail {
  Tail(const RegionGraph& whole_graph, const BlindBound& blind_bound, std::size_t max_regions);

  [[nodiscard]] bool is_untouched(Region region) const {
    return graph.chooses_start() || blind.touched_at[region] > skipped_steps;
  }

  const RegionGraph& graph;
  const BlindBound& blind;
  int skipped_steps = 0;
  /// The regions kept, nearest first.
  std::vector<Region> regions;
  Layout layout;
};

}  // namespace floodit::detail
