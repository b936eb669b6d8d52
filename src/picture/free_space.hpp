#pragma once

#include <vector>

#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// Finds places for labels that point at things, where none covers another.
class FreeSpace {
 public:
  struct Box {
    Point center;
    /// Half its width and height.
    Point reach;
  };

  void take(const Box& box) { boxes_.push_back(box); }

  /// The centre for a box near `target`, between (0, 0) and `extent` or, failing that, below. If it
  /// can be, no line from a box to its target passes under another box.
  Point take_near(Point target, Point reach, Point extent);

 private:
  [[nodiscard]] Point find_near(Point target, Point reach, Point extent) const;
  [[nodiscard]] bool keeps_lines_clear(const Box& box, Point target) const;

  std::vector<Box> boxes_;
  /// Dots along the lines.
  std::vector<Box> trails_;
};

}  // namespace floodit::detail::picture
