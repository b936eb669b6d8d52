#include "picture/free_space.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace floodit::detail::picture {
namespace {

using Box = FreeSpace::Box;

constexpr int near_rings = 10;

bool touch(const Box& first, const Box& second) {
  constexpr double clearance = 3;
  const Point apart = first.center - second.center;
  const Point reach = first.reach + second.reach;
  return std::abs(apart.y) < reach.y + clearance && std::abs(apart.x) < reach.x + clearance;
}

bool touches_any(const Box& box, const std::vector<Box>& others) {
  return std::any_of(others.begin(), others.end(),
                     [&](const Box& other) { return touch(box, other); });
}

/// Leaves out the end, where the target's own mark is.
std::vector<Box> trail(Point from, Point target) {
  constexpr double spacing = 8;
  const double length = std::hypot(from.x - target.x, from.y - target.y);
  std::vector<Box> dots;
  for (int dot = 2; dot * spacing < length && dot < 2 * near_rings; ++dot) {
    dots.push_back({target + (from - target) * (dot * spacing / length), {}});
  }
  return dots;
}

/// Clockwise from the top, each moved inside the left, right and top edges.
std::vector<Box> ring_of_boxes(Point target, int ring, Point reach, double width) {
  constexpr int directions = 16;
  std::vector<Box> boxes;
  for (int direction = 0; direction < directions; ++direction) {
    const double angle = full_turn * direction / directions;
    const Point wanted = target + Point{std::sin(angle), -std::cos(angle)} * (ring * reach.y);
    boxes.push_back(
        {{std::max(reach.x, std::min(wanted.x, width - reach.x)), std::max(reach.y, wanted.y)},
         reach});
  }
  return boxes;
}

}  // namespace

Point FreeSpace::take_near(Point target, Point reach, Point extent) {
  const Point place = find_near(target, reach, extent);
  take({place, reach});
  const std::vector<Box> dots = trail(place, target);
  trails_.insert(trails_.end(), dots.begin(), dots.end());
  return place;
}

bool FreeSpace::keeps_lines_clear(const Box& box, Point target) const {
  const std::vector<Box> dots = trail(box.center, target);
  return !touches_any(box, trails_) && std::none_of(dots.begin(), dots.end(), [&](const Box& dot) {
    return touches_any(dot, boxes_);
  });
}

// This ends, since a wide enough ring reaches below everything.
Point FreeSpace::find_near(Point target, Point reach, Point extent) const {
  std::optional<Point> nearest;
  for (int ring = 2; ring <= near_rings || !nearest; ++ring) {
    for (const Box& box : ring_of_boxes(target, ring, reach, extent.x)) {
      if (touches_any(box, boxes_)) {
        continue;
      }
      if (box.center.y + reach.y <= extent.y && keeps_lines_clear(box, target)) {
        return box.center;
      }
      nearest = nearest.value_or(box.center);
    }
  }
  return *nearest;
}

}  // namespace floodit::detail::picture
