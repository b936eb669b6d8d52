#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "graph/distances.hpp"

namespace floodit::detail {

/// A few far regions of a connected board. A flood needs a move for each step to the farthest of
/// them, so they bound the moves from every start, and point to a centre that may need fewest.
///
/// A `goal` requires a board of two colours. There every step changes colour, so a flood needs one
/// more move if its steps end in the wrong one.
class Outposts {
 public:
  struct Guess {
    Region center = 0;
    /// For every start.
    int lower_bound = 0;
  };
  using Watch = std::function<void(const Distances&)>;

  /// Begins with the two ends of a long path. `watch` is shown the distances from each outpost.
  explicit Outposts(const RegionGraph& graph, Watch watch = {});

  /// Adds what is farthest from each guess, until one meets its bound or `wants_more` is false.
  Guess close_in(const std::function<bool()>& wants_more, std::optional<Color> goal = {});

  [[nodiscard]] Guess guess(std::optional<Color> goal = {}) const;
  [[nodiscard]] int moves_from(Region center, int steps, std::optional<Color> goal) const {
    return steps + (goal && (graph_.color(center) == *goal) != (steps % 2 == 0) ? 1 : 0);
  }
  [[nodiscard]] const std::vector<Region>& regions() const { return regions_; }

 private:
  /// Returns the region that is farthest from it.
  Region add(Region outpost);

  const RegionGraph& graph_;
  Watch watch_;
  std::vector<Region> regions_;
  /// For each region: the greatest distance to an outpost, and the sum of the squares of them all.
  std::vector<std::pair<int, std::int64_t>> remoteness_;
};

/// What the outposts show of the best start, in cells, so that the regions can be numbered afresh.
struct Center {
  struct Outpost {
    std::uint32_t cell;
    int finishing_moves;
  };

  /// Takes a few passes over the graph, or on a huge one only two if `keep_going` returns false.
  Center(const RegionGraph& graph, const std::function<bool()>& keep_going);

  std::uint32_t cell = 0;
  std::vector<Outpost> outposts;
  /// No start needs fewer moves.
  int radius = 0;
};

}  // namespace floodit::detail
