#include "search/free/outposts.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "graph/distances.hpp"
#include "search/free/cover.hpp"

namespace floodit::detail {
namespace {

/// A blob of cost k lies within k steps of some region. A recolouring adds a step. Two blobs that
/// overlap have centres at most a + b apart, so the region b steps from the first towards the
/// second is a centre for both. With two colours each step changes colour, so the centre has the
/// blob's colour just when k is even; and tapping that centre k times makes such a blob.
class Surveyor {
 public:
  explicit Surveyor(const RegionGraph& graph)
      : graph_(graph), remoteness_(graph.size()), covers_(graph.color_count()) {}

  void add_outpost(Region outpost) {
    const Distances distances(graph_, outpost);
    std::vector<Region> begins(static_cast<std::size_t>(distances.to[distances.farthest]) + 2);
    for (Region region = 0; region < graph_.size(); ++region) {
      remoteness_[region] = std::max(remoteness_[region], distances.to[region]);
      ++begins[static_cast<std::size_t>(distances.to[region]) + 1];
    }
    std::partial_sum(begins.begin(), begins.end(), begins.begin());
    std::vector<Region> nearest_first(graph_.size());
    for (Region region = 0; region < graph_.size(); ++region) {
      nearest_first[begins[static_cast<std::size_t>(distances.to[region])]++] = region;
    }
    std::vector<Cover> covers(graph_.color_count());
    for (const Region region : nearest_first) {
      covers[graph_.color(region)].add(distances.to[region]);
    }
    for (Color color = 0; color < graph_.color_count(); ++color) {
      covers_[color] = std::max(covers_[color], covers[color].moves);
    }
  }

  /// The steps from a centre, and one more if they end in the wrong one of two colours.
  [[nodiscard]] int moves_from(Region center, int steps, std::optional<Color> goal) const {
    return steps + (goal && (graph_.color(center) == *goal) != (steps % 2 == 0) ? 1 : 0);
  }

  /// The fewest moves that the outposts leave possible, and the centre that might take them.
  [[nodiscard]] std::pair<int, Region> best_center(std::optional<Color> goal) const {
    std::pair<int, Region> best{std::numeric_limits<int>::max(), 0};
    for (Region region = 0; region < graph_.size(); ++region) {
      best = std::min(best, {moves_from(region, remoteness_[region], goal), region});
    }
    return best;
  }

  /// The first-colour cut of outlook-inl.hpp, before any move.
  [[nodiscard]] int moves_for_colors(const std::vector<Color>& colors) const {
    int first = std::numeric_limits<int>::max();
    for (const Color color : colors) {
      first = std::min(first, covers_[color]);
    }
    return first + static_cast<int>(colors.size()) - 2;
  }

 private:
  const RegionGraph& graph_;
  /// For each region, the distance to its farthest outpost.
  std::vector<int> remoteness_;
  std::vector<int> covers_;
};

}  // namespace

Outposts::Outposts(const RegionGraph& graph, const std::function<bool()>& keep_going) {
  constexpr std::size_t most_for_a_bound = 6;
  std::vector<Color> colors;
  for (Color color = 0; color < graph.color_count(); ++color) {
    if (!graph.regions_of(color).empty()) {
      colors.push_back(color);
    }
  }
  if (colors.size() < 2) {
    return;
  }
  Surveyor surveyor(graph);
  const auto add = [&](Region outpost) {
    regions.push_back(outpost);
    surveyor.add_outpost(outpost);
  };
  // Each round tries the most promising centre. If it falls short, what is farthest from it says
  // why.
  const auto close_in = [&](std::optional<Color> goal) {
    Ending best{.color = goal.value_or(0), .moves = std::numeric_limits<int>::max()};
    for (;;) {
      const auto [bound, center] = surveyor.best_center(goal);
      const Distances around(graph, center);
      const int moves = surveyor.moves_from(center, around.to[around.farthest], goal);
      best = moves < best.moves ? Ending{best.color, 0, center, moves} : best;
      if (best.moves == bound || (!goal && regions.size() == most_for_a_bound) ||
          (regions.size() > 1 && !keep_going())) {
        return best;
      }
      add(around.farthest);
    }
  };
  add(graph.size() - 1);
  if (colors.size() == 2) {
    endings = {close_in(colors[0]), close_in(colors[1])};
  } else {
    close_in(std::nullopt);
  }
  for (Ending& ending : endings) {
    ending.lower_bound = surveyor.best_center(ending.color).first;
  }
  lower_bound =
      std::max(surveyor.best_center(std::nullopt).first, surveyor.moves_for_colors(colors));
}

}  // namespace floodit::detail
