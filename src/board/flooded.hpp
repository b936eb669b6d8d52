#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// For each cell, whether the flood holds it after the moves. Throws as `verify` does.
std::vector<bool> flooded_cells(const Board& board, const std::vector<Color>& moves = {});

/// The moves that flood at least one cell.
inline std::vector<Color> gaining_moves(const Board& board, const std::vector<Color>& moves) {
  std::vector<Color> kept;
  for (const Color color : moves) {
    auto before = flooded_cells(board, kept);
    kept.push_back(color);
    if (before == flooded_cells(board, kept)) kept.pop_back();
  }
  return kept;
}

/// The board with those cells in that colour.
Board painted(const Board& board, const std::vector<bool>& flooded, Color color);

}  // namespace floodit::detail
