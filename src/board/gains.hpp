#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each move, whether it floods anything, from one replay. Throws as `verify` does.
std::vector<bool> gaining_moves(const Board& board, const std::vector<Color>& moves);

/// For each colour, whether playing it now floods anything.
std::vector<bool> gaining_colors(const Board& board);

}  // namespace floodit::detail
