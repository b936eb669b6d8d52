#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// Throws `std::invalid_argument` if there are moves and the board needs taps.
void require_no_plain_moves(const Board& board, const std::vector<Color>& moves);

/// The cells that are not of the goal's colour or, with no goal, of the commonest.
std::size_t cells_astray(const Board& board);

}  // namespace floodit::detail
