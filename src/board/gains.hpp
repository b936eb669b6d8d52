#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each move, whether it floods anything, from one replay. Throws as `verify` does.
std::vector<bool> gaining_moves(const Board& board, const std::vector<Color>& moves);

/// The moves that `gains`, from `gaining_moves`, marks.
std::vector<Color> only_gaining(const std::vector<Color>& moves, const std::vector<bool>& gains);

/// For each colour, whether playing it now floods anything.
std::vector<bool> gaining_colors(const Board& board);

}  // namespace floodit::detail
