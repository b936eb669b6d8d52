#include "proof/cuts.hpp"

#include <algorithm>
#include <bit>

namespace floodit::checker {
namespace {

template <class Serves>
bool any_source(std::vector<std::size_t>& sources, bool thorough, Serves serves) {
  constexpr std::ptrdiff_t few = 3;
  const auto end = thorough ? sources.end() : sources.begin() + std::min(few, std::ssize(sources));
  const auto found = std::find_if(sources.begin(), end, serves);
  if (found != end) {
    std::rotate(sources.begin(), found, found + 1);
  }
  return found != end;
}

}  // namespace

Cuts::Cuts(const Island& island, std::size_t goal)
    : goal_(goal), of_color_(island.color_numbers.size()) {
  for (std::size_t region = 0; region < island.size(); ++region) {
    Depths& row = distances_.emplace_back();
    for (const std::size_t distance : distances_to(region, island.neighbors)) {
      row.push_back(static_cast<std::int16_t>(distance));
    }
    of_color_[island.color[region]].push_back(region);
    span_sources_.push_back(region);
  }
  cover_sources_ = of_color_;
}

bool Cuts::rule_out(const Depths& depths, std::size_t own_color, std::size_t left, bool thorough) {
  unfinished_.clear();
  for (std::size_t color = 0; color < of_color_.size(); ++color) {
    if (color != goal_ && (color == own_color ||
                           std::any_of(of_color_[color].begin(), of_color_[color].end(),
                                       [&](std::size_t region) { return depths[region] > 0; }))) {
      unfinished_.push_back(color);
    }
  }
  const std::size_t to_finish = unfinished_.size() - (goal_ == none ? 1 : 0);
  const auto is_too_long = [&](std::size_t source) { return span(depths, source) > 2 * left; };
  const auto cannot_be_first = [&](std::size_t color) {
    return any_source(cover_sources_[color], thorough, [&](std::size_t source) {
      return cover(depths, source, color, color == own_color) + to_finish - 1 > left;
    });
  };
  return to_finish > left ||
         (to_finish > 0 && std::all_of(unfinished_.begin(), unfinished_.end(), cannot_be_first)) ||
         any_source(span_sources_, thorough, is_too_long);
}

std::size_t Cuts::span(const Depths& depths, std::size_t source) const {
  const Depths& direct = distances_[source];
  std::int16_t most = 0;
  for (std::size_t region = 0; region < depths.size(); ++region) {
    const auto by_blob = static_cast<std::int16_t>(depths[source] + depths[region]);
    most = std::max(most, std::min(direct[region], by_blob));
  }
  return static_cast<std::size_t>(most);
}

/// Counting far regions as nearer only makes them cheaper to cover.
std::size_t Cuts::cover(const Depths& depths, std::size_t source, std::size_t color,
                        bool with_blob) const {
  const auto bit_at = [](int distance) { return std::uint64_t{1} << std::min(distance, 63); };
  const Depths& direct = distances_[source];
  std::uint64_t found = with_blob ? bit_at(depths[source]) : 0;
  for (const std::size_t region : of_color_[color]) {
    const int distance = std::min<int>(direct[region], depths[source] + depths[region]);
    found |= depths[region] > 0 ? bit_at(distance) : 0;
  }
  Stretches stretches;
  for (; found != 0; found &= found - 1) {
    stretches.add(static_cast<std::size_t>(std::countr_zero(found)));
  }
  return stretches.moves;
}

}  // namespace floodit::checker
