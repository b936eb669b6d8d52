// The textbook searches. docs/classic.md has their pseudocode, which they follow move for move.
#pragma once

#include <functional>
#include <vector>

#include "search/flood.hpp"

namespace floodit::detail {

/// What the classic searches need from whoever runs them.
struct Referee {
  /// The longest answer that is still of interest: shorter than any that was offered.
  std::function<int()> longest_wanted;
  /// Takes an answer that is of interest. Returns whether to go on.
  std::function<bool(Region start, const std::vector<Color>& answer)> offer;
  /// Is told that no answer has so few moves.
  std::function<void(int moves)> rule_out;
  /// Called for each move that is played. Returns whether to go on.
  std::function<bool()> visit;
  std::size_t memory_limit;
};

/// The moves made, plus one for each colour outside the flood: no move removes two colours. While
/// there is one, the goal is still to be played, whether or not it is among them.
inline int estimate(const RegionGraph& graph, Region start, const Flood& flood) {
  if (flood.solved()) {
    return static_cast<int>(ending_in_goal(graph, start, flood.moves()).size());
  }
  const std::optional<Color> goal = graph.goal();
  return static_cast<int>(flood.moves().size()) + flood.colors_left() +
         (goal && !flood.lacks(*goal) ? 1 : 0);
}

/// Depth-first branch and bound.
void search_dfs(const RegionGraph& graph, const Referee& referee);

/// IDA*: depth-first searches under a limit that rises from the estimate.
void search_ida(const RegionGraph& graph, const Referee& referee);

/// A*. Throws `std::bad_alloc` at the memory limit.
void search_astar(const RegionGraph& graph, const Referee& referee);

}  // namespace floodit::detail
