#include "picture/badges.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace floodit::detail::picture {
namespace {

constexpr double badge_height = 28;
constexpr double badge_font_size = 18;
constexpr double pin_width = 14;

struct Box {
  Point center;
  /// Half its width and height.
  Point reach;
};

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

/// Finds places for labels that point at things, where none covers another.
class FreeSpace {
 public:
  void take(const Box& box) { boxes_.push_back(box); }

  /// The centre for a box near `target`, between (0, 0) and `extent` or, failing that, below. If it
  /// can be, no line from a box to its target passes under another box.
  Point take_near(Point target, Point reach, Point extent) {
    const Point place = find_near(target, reach, extent);
    take({place, reach});
    const std::vector<Box> dots = trail(place, target);
    trails_.insert(trails_.end(), dots.begin(), dots.end());
    return place;
  }

 private:
  [[nodiscard]] bool keeps_lines_clear(const Box& box, Point target) const {
    const std::vector<Box> dots = trail(box.center, target);
    return !touches_any(box, trails_) &&
           std::none_of(dots.begin(), dots.end(),
                        [&](const Box& dot) { return touches_any(dot, boxes_); });
  }

  // This ends, since a wide enough ring reaches below everything.
  [[nodiscard]] Point find_near(Point target, Point reach, Point extent) const {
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

  std::vector<Box> boxes_;
  /// Dots along the lines.
  std::vector<Box> trails_;
};

/// Rising numbers as texts such as "1-3,6", each short enough for a badge.
std::vector<std::string> number_ranges(const std::vector<std::size_t>& numbers) {
  constexpr std::size_t longest_badge = 11;
  std::vector<std::string> texts;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) {
      ++last;
    }
    const std::string range =
        std::to_string(numbers[first]) + (last > first ? "-" + std::to_string(numbers[last]) : "");
    if (!texts.empty() && texts.back().size() + range.size() < longest_badge) {
      texts.back() += "," + range;
    } else {
      texts.push_back(range);
    }
  }
  return texts;
}

struct TappedCell {
  Position cell;
  /// Counted from 1.
  std::vector<std::size_t> moves = {};
};

std::vector<TappedCell> tapped_cells(const std::vector<Tap>& taps) {
  std::vector<TappedCell> cells;
  for (std::size_t move = 0; move < taps.size(); ++move) {
    const auto found = std::find_if(cells.begin(), cells.end(), [&](const TappedCell& tapped) {
      return tapped.cell == taps[move].cell;
    });
    (found == cells.end() ? cells.emplace_back(TappedCell{taps[move].cell}) : *found)
        .moves.push_back(move + 1);
  }
  return cells;
}

/// Half its width and height.
Point badge_reach(const std::string& text) {
  const double letters = static_cast<double>(text.size()) * badge_font_size * character_width;
  return Point{std::max(badge_height, letters + 12), badge_height} * 0.5;
}

struct Badge {
  std::string text;
  /// The centre of its cell.
  Point target;
  bool on_cell = false;
};

}  // namespace

Badges::Badges(const std::vector<Tap>& taps, const BoardDrawer& drawer, Point origin)
    : extent(drawer.extent()) {
  FreeSpace space;
  std::vector<Badge> badges;
  for (const auto& [cell, moves] : tapped_cells(taps)) {
    const std::vector<std::string> texts = number_ranges(moves);
    const Point target = drawer.center(cell);
    // The cell's own colour must show around a badge on it.
    const bool on_cell = texts.size() == 1 && 2 * badge_reach(texts[0]).x + 6 <= drawer.room();
    space.take({target, on_cell ? badge_reach(texts[0]) : Point{pin_width, pin_width} * 0.5});
    for (const std::string& text : texts) {
      badges.push_back({text, target, on_cell});
      extent.x = std::max(extent.x, std::ceil(2 * badge_reach(text).x));
    }
  }
  std::vector<Segment> pointers;
  std::vector<Segment> pins;
  std::vector<Segment> plates;
  for (const auto& [text, target, on_cell] : badges) {
    const Point place = on_cell ? target : space.take_near(target, badge_reach(text), extent);
    const Point center = origin + place;
    const Point reach{badge_reach(text).x - badge_height / 2 + 0.01, 0};
    plates.push_back({center - reach, center + reach});
    drawing.labels.push_back({paper_color, badge_font_size, true, text, {center}});
    if (!on_cell) {
      extent.y = std::max(extent.y, std::ceil(place.y + badge_height / 2));
      pointers.push_back({center, origin + target});
      pins.push_back({origin + target, origin + target + Point{0.02, 0}});
    }
  }
  // Dark within light shows against any colour, and differs from the cells' own symbols.
  drawing.lines = {{paper_color, 6, pointers},          {paper_color, pin_width, pins},
                   {paper_color, badge_height, plates}, {text_color, 3, pointers},
                   {text_color, pin_width - 6, pins},   {text_color, badge_height - 4, plates}};
}

}  // namespace floodit::detail::picture
