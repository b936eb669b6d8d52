#pragma once

#include "board/replay.hpp"

namespace floodit::detail {

/// For each colour, whether playing it on that cell floods anything.
inline std::vector<bool> gaining_colors(const Board& board, Position start) {
  const std::vector<bool> flooded = region_cells(board, start);
  std::vector<bool> gains(board.color_count());
  for (Cell cell = 0; cell < flooded.size(); ++cell) {
    if (flooded[cell]) {
      for_each_neighbor(board, cell, [&](Cell beside) { gains[board.cells()[beside]] = true; });
    }
  }
  gains[board.at(start)] = false;
  return gains;
}

inline std::vector<bool> gaining_colors(const Board& board) {
  return gaining_colors(board, board.start());
}

}  // namespace floodit::detail
