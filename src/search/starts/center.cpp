#include "search/starts/center.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace floodit::detail {

Distances::Distances(const RegionGraph& graph, Region from) : to(graph.size(), -1) {
  std::vector<Region> queue;
  queue.reserve(graph.size());
  queue.push_back(from);
  to[from] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    farthest = queue[next];
    for (const Region neighbor : graph.neighbors(farthest)) {
      if (to[neighbor] < 0) {
        to[neighbor] = to[farthest] + 1;
        queue.push_back(neighbor);
      }
    }
  }
}

/// It finds outposts: the two ends of a long path, and then what is farthest from the last guess.
/// Each guess is the region whose farthest outpost is nearest.
Region center_of(const RegionGraph& graph) {
  constexpr int most_outposts = 5;
  // For each region: the greatest distance to an outpost, and the sum of the squares of them all.
  std::vector<std::pair<int, std::int64_t>> remoteness(graph.size());
  Region outpost = graph.size() - 1;
  Region center = 0;
  for (int count = 1; count <= most_outposts; ++count) {
    const Distances distances(graph, outpost);
    for (Region region = 0; region < graph.size(); ++region) {
      const int distance = distances.to[region];
      remoteness[region] = {std::max(remoteness[region].first, distance),
                            remoteness[region].second + std::int64_t{distance} * distance};
    }
    center = static_cast<Region>(std::min_element(remoteness.begin(), remoteness.end()) -
                                 remoteness.begin());
    if (count == 1) {
      outpost = distances.farthest;
    } else if (count < most_outposts) {
      const Distances around(graph, center);
      if (around.to[around.farthest] == remoteness[center].first) {
        break;
      }
      outpost = around.farthest;
    }
  }
  return center;
}

}  // namespace floodit::detail
