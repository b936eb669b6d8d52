#pragma once

#include <floodit/board.hpp>
#include <string>
#include <vector>

#include "picture/board_drawer.hpp"
#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// The numbers of the moves, at the cells to tap. Taps on one cell share a badge, such as "1-3,6".
/// One that its cell cannot hold stands nearby, clear of the others, with a line to the cell.
class Badges {
 public:
  Badges(const std::vector<Tap>& taps, const BoardDrawer& drawer);

  /// The board's, unless the badges need more room.
  [[nodiscard]] Point extent() const { return extent_; }
  [[nodiscard]] Drawing drawing(Point origin) const;

 private:
  struct Badge {
    std::string text;
    /// The centre of its cell.
    Point target;
    Point center;
    bool on_cell = false;
  };

  std::vector<Badge> badges_;
  Point extent_;
};

}  // namespace floodit::detail::picture
