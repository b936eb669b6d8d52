// A blob of cost k lies within k steps of some region, so the outposts bound the free game as they
// do a flood. docs/proofs.md has the argument.
#include "search/free/first_bounds.hpp"

#include <algorithm>

#include "search/free/cover.hpp"
#include "search/starts/center.hpp"

namespace floodit::detail {
namespace {

/// Raises each colour's count to the moves that `Cover` it at these distances.
void raise_covers(const RegionGraph& graph, const Distances& distances, std::vector<int>& moves) {
  std::vector<Cover> covers(graph.color_count());
  for (const Region region : distances.nearest_first) {
    const Color color = graph.color(region);
    covers[color].add(distances.to[region]);
    moves[color] = std::max(moves[color], covers[color].moves);
  }
}

/// With two colours, tapping one region over and over is as quick as any way to end in either.
void end_in_each_color(const Island& island, Standing& standing, Outposts& outposts,
                       const std::function<bool()>& keep_going) {
  const RegionGraph& graph = island.graph();
  const Color first = std::min(graph.color(0), graph.color(1));
  const Color second = std::max(graph.color(0), graph.color(1));
  for (const auto& [goal, other] : {std::pair(first, second), std::pair(second, first)}) {
    const Region center = outposts.close_in(keep_going, goal).center;
    const Distances around(graph, center);
    std::vector<Tap> taps;
    for (int left = outposts.moves_from(center, around.to[around.farthest], goal); left > 0;
         --left) {
      taps.push_back(island.tap_on(center, left % 2 == 1 ? goal : other));
    }
    standing.offer(std::move(taps));
  }
  for (const Color goal : {first, second}) {
    standing.raise(island.outer_color(goal), {outposts.guess(goal).lower_bound});
  }
}

}  // namespace

std::vector<Region> raise_by_outposts(const Island& island, Standing& standing,
                                      const std::function<bool()>& keep_going) {
  constexpr std::size_t most_for_a_bound = 6;
  const RegionGraph& graph = island.graph();
  const auto colors = static_cast<int>(standing.colors().size());
  if (colors == 1) {
    return {};
  }
  std::vector<int> covers(graph.color_count());
  Outposts outposts(graph, [&](const Distances& from) { raise_covers(graph, from, covers); });
  if (colors == 2) {
    end_in_each_color(island, standing, outposts, keep_going);
  } else {
    outposts.close_in([&] { return outposts.regions().size() < most_for_a_bound && keep_going(); });
  }
  // The first-colour cut of outlook-inl.hpp, before any move. Absent colours have no cover.
  std::erase(covers, 0);
  const int by_colors = *std::min_element(covers.begin(), covers.end()) + colors - 2;
  standing.raise(std::nullopt, {std::max(outposts.guess().lower_bound, by_colors)});
  return outposts.regions();
}

}  // namespace floodit::detail
