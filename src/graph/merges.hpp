#pragma once

#include <algorithm>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// What a tap would join to a region.
struct Merge {
  Region region = 0;
  Color color = 0;
  std::uint32_t regions = 0;
  std::uint32_t cells = 0;
};

/// Visits every tap that merges anything, by region and then by colour.
template <class Visit>
void for_each_merge(const RegionGraph& graph, Visit visit) {
  std::vector<Region> beside;
  for (Region region = 0; region < graph.size(); ++region) {
    beside.assign(graph.neighbors(region).begin(), graph.neighbors(region).end());
    std::sort(beside.begin(), beside.end(),
              [&](Region a, Region b) { return graph.color(a) < graph.color(b); });
    for (auto next = beside.begin(); next != beside.end();) {
      Merge merge{region, graph.color(*next)};
      for (; next != beside.end() && graph.color(*next) == merge.color; ++next) {
        ++merge.regions;
        merge.cells += graph.cell_count(*next);
      }
      visit(merge);
    }
  }
}

}  // namespace floodit::detail
