#include "search/exact/blind_bound.hpp"

#include <algorithm>
#include <limits>

namespace floodit::detail {

BlindBound::BlindBound(const RegionGraph& graph, Region start)
    : touched_at(graph.size(), std::numeric_limits<int>::max()) {
  std::vector<std::size_t> untouched_of(graph.color_count());
  for (Color color = 0; color < graph.color_count(); ++color) {
    untouched_of[color] = graph.regions_of(color).size();
  }
  --untouched_of[graph.color(start)];
  // One spare place lets `touch_around` write every neighbour, and so spare a branch.
  std::vector<Region> touched(graph.size() + 1, start);
  std::size_t count = 1;

  const auto touch_around = [&](Region region) {
    const int step = steps;
    for (const Region neighbor : graph.neighbors(region)) {
      touched[count] = neighbor;
      count += touched_at[neighbor] > step ? 1U : 0U;
      touched_at[neighbor] = std::min(touched_at[neighbor], step);
    }
  };

  const auto finish = [&](Color color) {
    for (const Region region : graph.regions_of(color)) {
      // Any that were touched earlier have had a blind step since.
      if (touched_at[region] == steps) {
        touch_around(region);
      }
    }
  };

  touched_at[start] = 0;
  for (std::size_t next = 0, counted = 1;; ++steps) {
    for (const std::size_t ring_end = count; next < ring_end; ++next) {
      touch_around(touched[next]);
    }
    for (; counted < count; ++counted) {
      if (const Color color = graph.color(touched[counted]);
          --untouched_of[color] == 0 && color != graph.goal()) {
        finish(color);
      }
    }
    if (count == graph.size()) {
      return;
    }
  }
}

BlindSummary BlindBound::summary() const {
  std::uint64_t spread = 0;
  for (const int step : touched_at) {
    spread += static_cast<std::uint64_t>(std::int64_t{step} * step);
  }
  return {steps, spread};
}

}  // namespace floodit::detail
