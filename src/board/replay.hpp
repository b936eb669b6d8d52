#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// Throws `std::invalid_argument` if there are moves and the board needs taps.
void require_no_plain_moves(const Board& board, const std::vector<Color>& moves);

/// The fixed game that a best start becomes once this cell is chosen.
Board started_at(Board board, Position start);

}  // namespace floodit::detail
