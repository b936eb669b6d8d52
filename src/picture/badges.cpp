#include "picture/badges.hpp"

#include <algorithm>
#include <cmath>

namespace floodit::detail::picture {
namespace {

constexpr double badge_height = 28;
constexpr double badge_font_size = 18;
constexpr double pin_width = 12;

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

double badge_width(const std::string& text) {
  const double letters = static_cast<double>(text.size()) * badge_font_size * character_width;
  return std::max(badge_height, letters + 12);
}

}  // namespace

Badges::Badges(const std::vector<Tap>& taps, const BoardDrawer& drawer) : extent_(drawer.extent()) {
  std::vector<Box> taken;
  for (const auto& [cell, moves] : tapped_cells(taps)) {
    const std::vector<std::string> texts = number_ranges(moves);
    const Point target = drawer.center(cell);
    for (const std::string& text : texts) {
      const Box box{target, {badge_width(text) / 2, badge_height / 2}};
      // The cell's own colour must show around it.
      const bool on_cell = texts.size() == 1 && badge_width(text) + 6 <= drawer.room();
      badges_.push_back({text, target, box, on_cell});
      extent_.x = std::max(extent_.x, std::ceil(badge_width(text)));
    }
    taken.push_back(badges_.back().on_cell ? badges_.back().box
                                           : Box{target, {pin_width / 2, pin_width / 2}});
  }
  for (Badge& badge : badges_) {
    if (!badge.on_cell) {
      badge.box.center = free_place(badge, taken);
      taken.push_back(badge.box);
      extent_.y = std::max(extent_.y, std::ceil(badge.box.center.y + badge.box.half.y));
    }
  }
}

// Looks in ever wider rings. There is always room below the board, which is the last resort.
Point Badges::free_place(const Badge& badge, const std::vector<Box>& taken) const {
  constexpr int directions = 16;
  constexpr double clearance = 3;
  const Point half = badge.box.half;
  for (int ring = 2;; ++ring) {
    const double radius = ring * badge_height / 2;
    for (int direction = 0; direction < directions; ++direction) {
      const double angle = full_turn * (direction - directions / 4.0) / directions;
      const Point wanted = badge.target + Point{std::cos(angle), std::sin(angle)} * radius;
      const Point place{std::max(half.x, std::min(wanted.x, extent_.x - half.x)),
                        std::max(half.y, wanted.y)};
      const auto collides = [&](const Box& box) {
        return std::abs(box.center.y - place.y) < box.half.y + half.y + clearance &&
               std::abs(box.center.x - place.x) < box.half.x + half.x + clearance;
      };
      if ((place.y + half.y <= extent_.y || ring > 8) &&
          std::none_of(taken.begin(), taken.end(), collides)) {
        return place;
      }
    }
  }
}

// Dark within light shows against any colour, and differs from the cells' own symbols.
Drawing Badges::drawing(Point origin) const {
  Drawing drawing;
  std::vector<Segment> pointers;
  std::vector<Segment> pins;
  std::vector<Segment> plates;
  for (const auto& [text, target, box, on_cell] : badges_) {
    const Point center = origin + box.center;
    const Point reach{box.half.x - box.half.y + 0.01, 0};
    plates.push_back({center - reach, center + reach});
    drawing.labels.push_back({paper_color, badge_font_size, true, text, {center}});
    if (!on_cell) {
      pointers.push_back({center, origin + target});
      pins.push_back({origin + target, origin + target + Point{0.02, 0}});
    }
  }
  drawing.lines = {{paper_color, 6, pointers},          {paper_color, pin_width, pins},
                   {paper_color, badge_height, plates}, {text_color, 3, pointers},
                   {text_color, pin_width - 4, pins},   {text_color, badge_height - 4, plates}};
  return drawing;
}

}  // namespace floodit::detail::picture
