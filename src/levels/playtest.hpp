#pragma once

#include <floodit/assess.hpp>
#include <vector>

namespace floodit::detail {

/// The lengths of simulated games, from the shortest. They depend on the board alone, and not on
/// what its colours are called. Empty if they are cancelled, or take half of the time limit and
/// more than two seconds. Requires a playable board.
std::vector<int> simulate_games(const Board& board, const Options& options);

inline Stop why_unplayed(const Options& options) {
  return options.cancelled && options.cancelled() ? Stop::interrupted : Stop::time;
}

/// Requires some games, from the shortest.
Playtest playtest_of(const std::vector<int>& lengths, int par);

}  // namespace floodit::detail
