#include "screenshot/surroundings.hpp"

namespace floodit::detail::screenshot {
namespace {

/// The colour of nearly all the outermost cells, if they have one.
std::optional<Rgb> rim_color(const Cells& cells, const Rectangle& extent) {
  const Rectangle inside{extent.x + 1, extent.y + 1, extent.width - 2, extent.height - 2};
  const Cell& corner = cells.at(extent.x, extent.y + extent.height - 1);
  int count = 0;
  for_each_point(extent, [&](int x, int y) {
    count +=
        static_cast<int>(shared_area({x, y, 1, 1}, inside) == 0 && alike(corner, cells.at(x, y)));
  });
  return 8 * count >= 7 * (area_of(extent) - area_of(inside)) ? std::optional(corner.color)
                                                              : std::nullopt;
}

}  // namespace

std::optional<Rgb> color_around(const Pixels& pixels, const Lattice& lattice,
                                const Rectangle& extent, double distance) {
  std::vector<Rgb> seen;
  const auto look = [&](double x, double y) {
    if (const auto color = probe(pixels, lattice.across.pixel(extent.x + 0.5 + x),
                                 lattice.down.pixel(extent.y + 0.5 + y))) {
      seen.push_back(*color);
    }
  };
  constexpr int steps = 12;
  for (int step = 0; step < steps; ++step) {
    const int x = step * extent.width / steps;
    const int y = step * extent.height / steps;
    look(x, -distance);
    look(x, extent.height - 1 + distance);
    look(-distance, y);
    look(extent.width - 1 + distance, y);
  }
  const auto support = [&](Rgb color) {
    return std::count_if(seen.begin(), seen.end(),
                         [&](Rgb other) { return contrast(color, other) <= same_color; });
  };
  const auto best = std::max_element(seen.begin(), seen.end(),
                                     [&](Rgb a, Rgb b) { return support(a) < support(b); });
  return best == seen.end() ? std::nullopt : std::optional(*best);
}

std::optional<Rgb> screen_color(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                                const Rectangle& extent) {
  const auto outside = color_around(pixels, lattice, extent, 0.7);
  return outside || std::min(extent.width, extent.height) <= 2 ? outside : rim_color(cells, extent);
}

std::vector<Rgb> gap_colors(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                            const Rectangle& extent) {
  std::vector<Rgb> colors;
  const auto examine = [&](const Rectangle& line, Point along) {
    const Cell& first = cells.at(line.x, line.y);
    bool plain = true;
    for_each_point(line, [&](int x, int y) { plain = plain && alike(first, cells.at(x, y)); });
    const auto runs_on = [&](Point end, double distance) {
      const auto beyond = probe(pixels, lattice, end, distance * along.x, distance * along.y);
      return !beyond || contrast(*beyond, first.color) <= same_color;
    };
    if (plain && !is_among(first.color, colors) &&
        (runs_on({line.x, line.y}, -0.6) ||
         runs_on({line.x + line.width - 1, line.y + line.height - 1}, 0.6))) {
      colors.push_back(first.color);
    }
  };
  for (int y = extent.y + 1; y < extent.y + extent.height - 1; ++y) {
    examine({extent.x, y, extent.width, 1}, {1, 0});
  }
  for (int x = extent.x + 1; x < extent.x + extent.width - 1; ++x) {
    examine({x, extent.y, 1, extent.height}, {0, 1});
  }
  return colors;
}

}  // namespace floodit::detail::screenshot
