#pragma once

#include "board/replay.hpp"

namespace floodit::detail {

/// For each cell, whether the flood holds it. Requires a board that needs no taps.
inline std::vector<bool> flooded_cells(const Board& board) {
  return region_cells(board, board.start());
}

}  // namespace floodit::detail
