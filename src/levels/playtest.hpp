#pragma once

#include <floodit/assess.hpp>
#include <functional>
#include <vector>

namespace floodit::detail {

/// The lengths of simulated games, from the shortest. They depend on the board alone, and not on
/// what its colours are called. Empty if `keep_going` returned false. Requires a playable board.
std::vector<int> simulate_games(const Board& board, const std::function<bool()>& keep_going);

/// Requires some games, from the shortest.
Playtest playtest_of(const std::vector<int>& lengths, int par);

}  // namespace floodit::detail
