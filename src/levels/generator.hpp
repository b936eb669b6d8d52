#pragma once

#include <floodit/board.hpp>
#include <vector>

#include "board/neighbors.hpp"

namespace floodit::detail {

/// Those that are no walls, in order.
std::vector<Cell> open_cells(const Board& board);

/// Whether the cells, walls aside, have more than one colour.
bool is_mixed(const std::vector<Color>& cells);

}  // namespace floodit::detail
