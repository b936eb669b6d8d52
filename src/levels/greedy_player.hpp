#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// The length of the game that docs/levels.md calls greedy. Requires a playable board.
int greedy_moves(const Board& board);

/// The moves that turn flooded islands to the goal, or else to the colour that most of them have.
/// `islands_in` has their number in each colour.
int closing_moves(const Board& board, const std::vector<int>& islands_in);

}  // namespace floodit::detail
