#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each cell, whether the flood holds it after the moves; a board that needs taps has no flood.
/// Throws as `verify` does.
std::vector<bool> flooded_cells(const Board& board, const std::vector<Color>& moves = {});

/// For each cell, the number of moves that flood it, or the largest number if they do not.
std::vector<std::size_t> flooding_moves(const Board& board, const std::vector<Color>& moves);

/// For each cell, whether it is in the region of that one, which must not be a wall.
std::vector<bool> region_cells(const Board& board, Position cell);

/// The board with those cells in that colour.
Board painted(const Board& board, const std::vector<bool>& flooded, Color color);

}  // namespace floodit::detail
