#include "graph/distances.hpp"

namespace floodit::detail {

Distances::Distances(const RegionGraph& graph, Region from) : to(graph.size(), -1) {
  nearest_first.reserve(graph.size());
  nearest_first.push_back(from);
  to[from] = 0;
  for (std::size_t next = 0; next < nearest_first.size(); ++next) {
    farthest = nearest_first[next];
    for (const Region neighbor : graph.neighbors(farthest)) {
      if (to[neighbor] < 0) {
        to[neighbor] = to[farthest] + 1;
        nearest_first.push_back(neighbor);
      }
    }
  }
}

}  // namespace floodit::detail
