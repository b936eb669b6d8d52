#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each cell, whether the flood holds it after the moves. Throws as `verify` does.
std::vector<bool> flooded_cells(const Board& board, const std::vector<Color>& moves = {});

}  // namespace floodit::detail
