#include "search/starts/center.hpp"

#include <algorithm>
#include <utility>

#include "graph/distances.hpp"

namespace floodit::detail {

/// The outposts are the two ends of a long path, and then what is farthest from the last guess.
/// Each guess is the region whose farthest outpost is nearest.
Center::Center(const RegionGraph& graph, const std::function<bool()>& keep_going) {
  constexpr std::size_t most_outposts = 5;
  constexpr Region always_quick = 1U << 16U;
  // For each region: the greatest distance to an outpost, and the sum of the squares of them all.
  std::vector<std::pair<int, std::int64_t>> remoteness(graph.size());
  const auto add_outpost = [&](Region outpost) {
    outposts.push_back({graph.first_cell(outpost), graph.finishing_moves(outpost)});
    const Distances distances(graph, outpost);
    for (Region region = 0; region < graph.size(); ++region) {
      const int distance = distances.to[region];
      remoteness[region] = {std::max(remoteness[region].first, distance),
                            remoteness[region].second + std::int64_t{distance} * distance};
    }
    return distances.farthest;
  };
  outposts.reserve(most_outposts);
  for (Region outpost = add_outpost(graph.size() - 1);;) {
    add_outpost(outpost);
    const auto guess = static_cast<Region>(std::min_element(remoteness.begin(), remoteness.end()) -
                                           remoteness.begin());
    cell = graph.first_cell(guess);
    radius = remoteness[guess].first;
    if (outposts.size() == most_outposts || (graph.size() > always_quick && !keep_going())) {
      return;
    }
    const Distances around(graph, guess);
    if (around.to[around.farthest] == radius) {
      return;
    }
    outpost = around.farthest;
  }
}

}  // namespace floodit::detail
