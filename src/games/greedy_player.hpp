#pragma once

#include <floodit/board.hpp>

namespace floodit::detail {

/// The length of the game that docs/games.md calls greedy. Requires a playable board.
int greedy_moves(const Board& board);

}  // namespace floodit::detail
