#include "search/starts/center.hpp"

#include <algorithm>
#include <limits>

namespace floodit::detail {

Outposts::Outposts(const RegionGraph& graph, Watch watch)
    : graph_(graph), watch_(std::move(watch)), remoteness_(graph.size()) {
  add(add(graph.size() - 1));
}

Region Outposts::add(Region outpost) {
  regions_.push_back(outpost);
  const Distances distances(graph_, outpost);
  for (Region region = 0; region < graph_.size(); ++region) {
    const int distance = distances.to[region];
    remoteness_[region] = {std::max(remoteness_[region].first, distance),
                           remoteness_[region].second + std::int64_t{distance} * distance};
  }
  if (watch_) {
    watch_(distances);
  }
  return distances.farthest;
}

Outposts::Guess Outposts::guess(std::optional<Color> goal) const {
  Region center = 0;
  std::pair<int, std::int64_t> least{std::numeric_limits<int>::max(), 0};
  for (Region region = 0; region < graph_.size(); ++region) {
    const auto [steps, squares] = remoteness_[region];
    if (const std::pair own(moves_from(region, steps, goal), squares); own < least) {
      least = own;
      center = region;
    }
  }
  return {center, least.first};
}

Outposts::Guess Outposts::close_in(const std::function<bool()>& wants_more,
                                   std::optional<Color> goal) {
  Guess best = guess(goal);
  for (; wants_more(); best = guess(goal)) {
    const Distances around(graph_, best.center);
    if (moves_from(best.center, around.to[around.farthest], goal) == best.lower_bound) {
      break;
    }
    add(around.farthest);
  }
  return best;
}

Center::Center(const RegionGraph& graph, const std::function<bool()>& keep_going) {
  constexpr std::size_t most_outposts = 5;
  constexpr Region always_quick = 1U << 16U;
  Outposts found(graph);
  const Outposts::Guess best = found.close_in([&] {
    return found.regions().size() < most_outposts && (graph.size() <= always_quick || keep_going());
  });
  cell = graph.first_cell(best.center);
  radius = best.lower_bound;
  for (const Region outpost : found.regions()) {
    outposts.push_back({graph.first_cell(outpost), graph.finishing_moves(outpost)});
  }
}

}  // namespace floodit::detail
