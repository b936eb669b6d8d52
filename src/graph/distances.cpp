#include "graph/distances.hpp"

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

}  // namespace floodit::detail
