#include "screenshot/backdrop.hpp"

#include <array>

namespace floodit::detail::screenshot {
namespace {

constexpr std::array<Point, 4> directions = {{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

bool joins(const Cells& cells, const Cell& cell, Point other) {
  return cells.contains(other.x, other.y) && cells.at(other.x, other.y).clear &&
         !differ(cell, cells.at(other.x, other.y));
}

/// Whether the cell's colour runs past the line on this side.
bool ignores_line(const Pixels& pixels, const Lattice& lattice, Point place, Point direction,
                  Rgb color) {
  const auto has_color = [&](double distance) {
    const auto found = probe(pixels, lattice.across.pixel(place.x + 0.5 + distance * direction.x),
                             lattice.down.pixel(place.y + 0.5 + distance * direction.y));
    return found && contrast(*found, color) <= same_color;
  };
  return has_color(0.5) && has_color(0.7);
}

}  // namespace

void mark_backdrop(const Pixels& pixels, const Lattice& lattice, Cells& cells) {
  Raster<std::uint8_t> seen(cells.width(), cells.height());
  std::vector<Point> region;
  const auto reach = [&](Point place) {
    if (seen.at(place.x, place.y) == 0 && cells.at(place.x, place.y).clear) {
      seen.at(place.x, place.y) = 1;
      region.push_back(place);
    }
  };
  const auto explore = [&](Point seed) {
    int sides = 0;
    int leaks = 0;
    std::size_t done = 0;
    for (reach(seed); done < region.size(); ++done) {
      const Point place = region[done];
      const Cell& cell = cells.at(place.x, place.y);
      for (const Point direction : directions) {
        const Point other{place.x + direction.x, place.y + direction.y};
        if (joins(cells, cell, other)) {
          reach(other);
        } else {
          sides += static_cast<int>(!cells.contains(other.x, other.y) ||
                                    !cells.at(other.x, other.y).clear);
          leaks += static_cast<int>(ignores_line(pixels, lattice, place, direction, cell.color));
        }
      }
    }
    return leaks >= 4 && 6 * leaks >= sides;
  };
  for_each_point(bounds_of(cells), [&](int x, int y) {
    region.clear();
    const bool backdrop = explore({x, y});
    for (const Point place : region) {
      cells.at(place.x, place.y).backdrop = backdrop;
    }
  });
}

}  // namespace floodit::detail::screenshot
