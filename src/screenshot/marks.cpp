#include "screenshot/marks.hpp"

#include <array>

namespace floodit::detail::screenshot {
namespace {

/// The contrast that a plain fill may have.
constexpr int even_fill = 10;
/// How far from its centre a tile may have its corners, in cells: gaps vary.
constexpr std::array<double, 3> corner_reaches = {0.43, 0.39, 0.35};

/// The colour that the four points `reach` cells across and down from the centre share, if any.
std::optional<Rgb> corner_color(const Pixels& pixels, const Lattice& lattice, Point cell,
                                double reach) {
  const auto first = probe(pixels, lattice, cell, -reach, -reach);
  for (const Point corner : {Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
    const auto other = probe(pixels, lattice, cell, corner.x * reach, corner.y * reach);
    if (!first || !other || contrast(*first, *other) > even_fill) {
      return std::nullopt;
    }
  }
  return first;
}

bool tiles_extend_to(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                     double reach) {
  const int filled = count_points(bounds_of(cells), [&](int x, int y) {
    const auto color = corner_color(pixels, lattice, {x, y}, reach);
    return color && 2 * contrast(*color, cells.at(x, y).color) <= even_fill;
  });
  return 2 * filled > area_of(bounds_of(cells));
}

double share_with_color(const Pixels& pixels, const Lattice& lattice, Point cell, Rgb color) {
  constexpr int steps = 12;
  const int count = count_samples(pixels, lattice, cell, steps, color, even_fill);
  return static_cast<double>(count) / (steps * steps);
}

/// A frame round a selected cell fills the corners too, but leaves the cell most of its colour.
bool is_covered(const Pixels& pixels, const Lattice& lattice, Point cell, Rgb seen, Rgb corner) {
  if (contrast(seen, corner) <= even_fill) {
    return false;
  }
  const double share = share_with_color(pixels, lattice, cell, seen);
  return share < 0.35 || share_with_color(pixels, lattice, cell, corner) >= 0.6 * share;
}

bool has_ring(const Pixels& pixels, const Lattice& lattice, Point cell, Rgb color) {
  constexpr int steps = 16;
  constexpr double radius = 0.38;
  int bare = 0;
  for (int step = 0; step < steps && bare <= 2; ++step) {
    const double angle = full_turn * step / steps;
    const auto found =
        probe(pixels, lattice, cell, radius * std::cos(angle), radius * std::sin(angle));
    bare += static_cast<int>(!found || contrast(*found, color) <= same_color);
  }
  return bare <= 2;
}

}  // namespace

void see_past_marks(const Pixels& pixels, const Lattice& lattice, Cells& cells) {
  for (const double reach : corner_reaches) {
    if (!tiles_extend_to(pixels, lattice, cells, reach)) {
      continue;
    }
    for_each_point(bounds_of(cells), [&](int x, int y) {
      Cell& cell = cells.at(x, y);
      const auto color = corner_color(pixels, lattice, {x, y}, reach);
      if (color && (!cell.clear || is_covered(pixels, lattice, {x, y}, cell.color, *color))) {
        cell.color = *color;
        cell.clear = true;
      }
    });
  }
}

std::optional<Point> find_ringed_cell(const Pixels& pixels, const Lattice& lattice,
                                      const Cells& cells) {
  std::vector<Point> ringed;
  for_each_point(bounds_of(cells), [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    if (has_ring(pixels, lattice, {x, y}, cell.color)) {
      ringed.push_back({x, y});
    }
  });
  if (ringed.size() != 1) {
    return std::nullopt;
  }
  // Unlike a frame, a ring leaves the corners bare.
  for (const double reach : corner_reaches) {
    const auto corner = corner_color(pixels, lattice, ringed.front(), reach);
    if (corner && contrast(*corner, cells.at(ringed.front()).color) <= even_fill) {
      return ringed.front();
    }
  }
  return std::nullopt;
}

}  // namespace floodit::detail::screenshot
