#include "picture/badges.hpp"

#include <algorithm>
#include <cmath>

#include "picture/free_space.hpp"

namespace floodit::detail::picture {
namespace {

constexpr double badge_height = 28;
constexpr double badge_font_size = 18;
constexpr double pin_width = 14;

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

}  // namespace

Badges::Badges(const std::vector<Tap>& taps, const BoardDrawer& drawer) : extent_(drawer.extent()) {
  FreeSpace space;
  for (const auto& [cell, moves] : tapped_cells(taps)) {
    const std::vector<std::string> texts = number_ranges(moves);
    const Point target = drawer.center(cell);
    // The cell's own colour must show around a badge on it.
    const bool on_cell = texts.size() == 1 && 2 * badge_reach(texts[0]).x + 6 <= drawer.room();
    space.take({target, on_cell ? badge_reach(texts[0]) : Point{pin_width, pin_width} * 0.5});
    for (const std::string& text : texts) {
      badges_.push_back({text, target, target, on_cell});
      extent_.x = std::max(extent_.x, std::ceil(2 * badge_reach(text).x));
    }
  }
  for (Badge& badge : badges_) {
    if (!badge.on_cell) {
      badge.center = space.take_near(badge.target, badge_reach(badge.text), extent_);
      extent_.y = std::max(extent_.y, std::ceil(badge.center.y + badge_height / 2));
    }
  }
}

// Dark within light shows against any colour, and differs from the cells' own symbols.
Drawing Badges::drawing(Point origin) const {
  Drawing drawing;
  std::vector<Segment> pointers;
  std::vector<Segment> pins;
  std::vector<Segment> plates;
  for (const auto& [text, target, place, on_cell] : badges_) {
    const Point center = origin + place;
    const Point reach{badge_reach(text).x - badge_height / 2 + 0.01, 0};
    plates.push_back({center - reach, center + reach});
    drawing.labels.push_back({paper_color, badge_font_size, true, text, {center}});
    if (!on_cell) {
      pointers.push_back({center, origin + target});
      pins.push_back({origin + target, origin + target + Point{0.02, 0}});
    }
  }
  drawing.lines = {{paper_color, 6, pointers},          {paper_color, pin_width, pins},
                   {paper_color, badge_height, plates}, {text_color, 3, pointers},
                   {text_color, pin_width - 6, pins},   {text_color, badge_height - 4, plates}};
  return drawing;
}

}  // namespace floodit::detail::picture
