#pragma once

namespace floodit {

/// A cell's place, counted from 0 at the top left.
struct Position {
  int row = 0;
  int column = 0;

  friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace floodit
