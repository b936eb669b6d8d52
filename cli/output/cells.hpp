#pragma once

#include <floodit/board.hpp>
#include <vector>

#include "output/json.hpp"

namespace floodit::cli {

/// `[ROW, COL]` for each tap on a board that is no graph.
inline Json cells_json(const std::vector<Tap>& taps) {
  Json cells = Json::array();
  for (const Tap& tap : taps) {
    cells.push_back({tap.cell.row, tap.cell.column});
  }
  return cells;
}

}  // namespace floodit::cli
