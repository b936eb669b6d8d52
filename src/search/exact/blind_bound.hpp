#pragma once

#include <cstdint>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// What the blind game says of a start.
struct BlindSummary {
  int steps = 0;
  /// The sum, over the regions, of the square of the step that touches each.
  std::uint64_t spread = 0;
};

/// The blind game, in which one step plays every colour at once and finishing moves are free.
///
/// A blind step touches all that any real move would, and touching more never hurts. So after
/// k steps it has touched whatever k other (non-finishing) moves can, and `steps` is a lower
/// bound on the other moves of any answer.
struct BlindBound {
  explicit BlindBound(const RegionGraph& graph, Region start = RegionGraph::start);

  [[nodiscard]] BlindSummary summary() const;

  /// For each region, the step that touches it; 0 if it is touched before the first.
  std::vector<int> touched_at;
  int steps = 0;
};

}  // namespace floodit::detail
