#include "search/exact/blind_bound.hpp"

namespace floodit::detail {

BlindBound::BlindBound(const RegionGraph& graph) : touched_at(graph.size(), -1) {
  std::vector<std::size_t> untouched_of(graph.color_count());
  for (Color color = 0; color < graph.color_count(); ++color) {
    untouched_of[color] = graph.regions_of(color).size();
  }
  std::vector<Region> touched;
  touched.reserve(graph.size());
  std::vector<Color> finishable;

  const auto touch_around = [&](Region region) {
    for (const Region neighbor : graph.neighbors(region)) {
      if (touched_at[neighbor] < 0) {
        touched_at[neighbor] = steps;
        touched.push_back(neighbor);
        if (--untouched_of[graph.color(neighbor)] == 0) {
          finishable.push_back(graph.color(neighbor));
        }
      }
    }
  };

  touched_at[RegionGraph::start] = 0;
  touched.push_back(RegionGraph::start);
  for (std::size_t next = 0;; ++steps) {
    for (const std::size_t ring_end = touched.size(); next < ring_end; ++next) {
      touch_around(touched[next]);
    }
    while (!finishable.empty()) {
      const Color color = finishable.back();
      finishable.pop_back();
      for (const Region region : graph.regions_of(color)) {
        touch_around(region);
      }
    }
    if (touched.size() == graph.size()) {
      return;
    }
  }
}

}  // namespace floodit::detail
