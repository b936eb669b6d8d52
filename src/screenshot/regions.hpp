#pragma once

#include <array>

#include "screenshot/raster.hpp"

namespace floodit::detail::screenshot {

inline constexpr std::array<Point, 4> directions = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

using Region = std::vector<Point>;

/// Divides a raster of this size into connected parts. `joined` is asked about neighbours.
template <typename Joined>
std::vector<Region> find_regions(int width, int height, Joined joined) {
  std::vector<Region> regions;
  Raster<std::uint8_t> seen(width, height);
  for_each_point(bounds_of(seen), [&](int x, int y) {
    if (seen.at(x, y) != 0) {
      return;
    }
    seen.at(x, y) = 1;
    Region& region = regions.emplace_back(1, Point{x, y});
    for (std::size_t done = 0; done < region.size(); ++done) {
      const Point place = region[done];
      for (const Point direction : directions) {
        const Point other = place + direction;
        if (seen.contains(other) && seen.at(other) == 0 && joined(place, other)) {
          seen.at(other) = 1;
          region.push_back(other);
        }
      }
    }
  });
  return regions;
}

}  // namespace floodit::detail::screenshot
