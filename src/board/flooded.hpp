#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each cell, whether the flood holds it after the moves. Throws as `verify` does.
std::vector<bool> flooded_cells(const Board& board, const std::vector<Color>& moves = {});

/// The board with those cells in that colour.
Board painted(const Board& board, const std::vector<bool>& flooded, Color color);

}  // namespace floodit::detail
