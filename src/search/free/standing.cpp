#include "search/free/standing.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {

Standing::Standing(const Island& island) : any_cell_(island.tap_on(0, 0).cell) {
  for (Color color = 0; color < island.graph().color_count(); ++color) {
    if (!island.graph().regions_of(color).empty()) {
      colors_.push_back(island.outer_color(color));
    }
  }
  endings_.resize(colors_.size());
  if (colors_.size() == 1) {
    endings_[0].taps.emplace();
  }
}

std::size_t Standing::place_of(std::optional<Color> goal) const {
  const auto found = goal ? std::lower_bound(colors_.begin(), colors_.end(), *goal) : colors_.end();
  return found != colors_.end() && *found == goal
             ? static_cast<std::size_t>(found - colors_.begin())
             : colors_.size();
}

void Standing::offer(std::vector<Tap> taps) {
  const std::size_t place = place_of(taps.back().color);
  if (!endings_[shortest_].taps || taps.size() < endings_[shortest_].taps->size()) {
    shortest_ = place;
  }
  std::optional<std::vector<Tap>>& known = endings_[place].taps;
  if (!known || taps.size() <= known->size()) {
    known = std::move(taps);
  }
}

void Standing::raise(std::optional<Color> goal, Refutation refutation) {
  (goal ? endings_[place_of(goal)].refutation : for_any_) = std::move(refutation);
}

int Standing::lower_bound(std::optional<Color> goal) const {
  const std::size_t place = place_of(goal);
  return place < endings_.size()
             ? std::max(for_any_.lower_bound, endings_[place].refutation.lower_bound)
             : for_any_.lower_bound + (goal ? 1 : 0);
}

bool Standing::ends_directly(std::size_t place) const {
  return place < endings_.size() && endings_[place].taps &&
         endings_[place].taps->size() == endings_[shortest_].taps->size();
}

int Standing::length(std::optional<Color> goal) const {
  return static_cast<int>(endings_[shortest_].taps->size()) +
         (goal && !ends_directly(place_of(goal)) ? 1 : 0);
}

void Standing::append_answer(Color goal, std::vector<Tap>& taps) const {
  const bool is_direct = ends_directly(place_of(goal));
  const std::vector<Tap>& own = *endings_[is_direct ? place_of(goal) : shortest_].taps;
  taps.insert(taps.end(), own.begin(), own.end());
  if (!is_direct) {
    taps.push_back({own.empty() ? any_cell_ : own.back().cell, goal});
  }
}

std::string Standing::proof() const {
  std::string text = for_any_.proof;
  for (const Ending& ending : endings_) {
    text += ending.refutation.proof;
  }
  return text;
}

/// Each colour starts from the sums for one that no island has.
Totals::Totals(const std::vector<Standing>& islands, std::size_t color_count)
    : lower_bounds(color_count), lengths(color_count) {
  int lower_bound = 0;
  int length = 0;
  for (const Standing& island : islands) {
    lower_bound += island.lower_bound(wall);
    length += island.length(wall);
    for (const Color color : island.colors()) {
      lower_bounds[color] += island.lower_bound(color) - island.lower_bound(wall);
      lengths[color] += island.length(color) - island.length(wall);
    }
  }
  for (std::size_t color = 0; color < color_count; ++color) {
    lower_bounds[color] += lower_bound;
    lengths[color] += length;
  }
}

}  // namespace floodit::detail
