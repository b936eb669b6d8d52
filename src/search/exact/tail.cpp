#include "search/exact/tail.hpp"

#include <algorithm>

namespace floodit::detail {
namespace {

/// The step after which the region and all its neighbours are touched.
int spent_at(const RegionGraph& graph, const BlindBound& blind, Region region) {
  int step = blind.touched_at[region];
  for (const Region neighbor : graph.neighbors(region)) {
    step = std::max(step, blind.touched_at[neighbor]);
  }
  return step;
}

int steps_to_skip(const RegionGraph& graph, const BlindBound& blind, std::size_t max_regions) {
  if (graph.size() <= max_regions || graph.chooses_start()) {
    return 0;
  }
  std::vector<Region> spent_by_step(static_cast<std::size_t>(blind.steps) + 1);
  for (Region region = 0; region < graph.size(); ++region) {
    ++spent_by_step[static_cast<std::size_t>(spent_at(graph, blind, region))];
  }
  std::size_t steps = 0;
  for (std::size_t left = graph.size() - spent_by_step[0]; left > max_regions;) {
    left -= spent_by_step[++steps];
  }
  return static_cast<int>(steps);
}

}  // namespace

Tail::Tail(const RegionGraph& whole_graph, const BlindBound& blind_bound, std::size_t max_regions)
    : graph(whole_graph),
      blind(blind_bound),
      skipped_steps(steps_to_skip(graph, blind, max_regions)) {
  if (!graph.chooses_start() || graph.size() <= max_regions) {
    regions.reserve(std::min<std::size_t>(graph.size(), max_regions));
    for (Region region = 0; region < graph.size(); ++region) {
      if (is_untouched(region) || spent_at(graph, blind, region) > skipped_steps) {
        regions.push_back(region);
      }
    }
  }
  layout = Layout(*this);
}

}  // namespace floodit::detail
