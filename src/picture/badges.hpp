#pragma once

#include <floodit/board.hpp>
#include <vector>

#include "picture/board_drawer.hpp"
#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// The numbers of the moves, at the cells to tap. Taps on one cell share a badge, such as "1-3,6".
/// One that its cell cannot hold stands nearby, clear of the others, with a line to the cell.
struct Badges {
  Badges(const std::vector<Tap>& taps, const BoardDrawer& drawer, Point origin);

  /// The board's, unless the badges need more room.
  Point extent;
  Drawing drawing;
};

}  // namespace floodit::detail::picture
