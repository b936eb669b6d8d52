#include "screenshot/backdrop.hpp"

namespace floodit::detail::screenshot {

bool has_seam(const Pixels& pixels, const Lattice& lattice, Point from, Point to, Rgb color) {
  const Point step{to.x - from.x, to.y - from.y};
  const double pitch = step.x != 0 ? lattice.across.pitch : lattice.down.pitch;
  const int reach = 1 + static_cast<int>(pitch / 10);
  const auto crosses_line = [&](double aside) {
    for (int pixel = -reach; pixel <= reach; ++pixel) {
      const double along = 0.5 + pixel / pitch;
      const auto found = probe(pixels, lattice, from, along * step.x + aside * step.y,
                               along * step.y + aside * step.x);
      if (found && contrast(*found, color) > same_color) {
        return true;
      }
    }
    return false;
  };
  return crosses_line(0) && crosses_line(-0.25) && crosses_line(0.25);
}

bool ignores_line(const Pixels& pixels, const Lattice& lattice, Point place, Point direction,
                  Rgb color) {
  const auto has_color = [&](double distance) {
    const auto found =
        probe(pixels, lattice, place, distance * direction.x, distance * direction.y);
    return found && contrast(*found, color) <= same_paint;
  };
  return has_color(0.5) && has_color(0.7);
}

std::vector<Region> find_plain_areas(const Pixels& pixels, const Lattice& lattice,
                                     const Cells& cells) {
  return find_regions(cells.width(), cells.height(), [&](Point from, Point to) {
    return alike(cells.at(from), cells.at(to)) &&
           !has_seam(pixels, lattice, from, to, cells.at(from).color);
  });
}

void mark_backdrop(const Pixels& pixels, const Lattice& lattice, Cells& cells) {
  for (const Region& area : find_plain_areas(pixels, lattice, cells)) {
    int sides = 0;
    int leaks = 0;
    for (const Point place : area) {
      const Cell& cell = cells.at(place);
      for (const Point direction : directions) {
        const Point other = place + direction;
        const bool on_cell = cells.contains(other) && cells.at(other).clear;
        if (cell.clear && (!on_cell || differ(cell, cells.at(other)))) {
          sides += static_cast<int>(!on_cell);
          leaks += static_cast<int>(ignores_line(pixels, lattice, place, direction, cell.color));
        }
      }
    }
    for (const Point place : area) {
      cells.at(place).backdrop = leaks >= 4 && 6 * leaks >= sides;
    }
  }
}

}  // namespace floodit::detail::screenshot
