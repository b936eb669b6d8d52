#include "screenshot/surroundings.hpp"

namespace floodit::detail::screenshot {
namespace {

constexpr int samples_per_side = 12;

/// Evenly spaced outermost cells, each with the way out.
template <typename Visit>
void sample_rim(const Rectangle& extent, Visit visit) {
  for (int step = 0; step < samples_per_side && area_of(extent) > 0; ++step) {
    const int x = extent.x + step * extent.width / samples_per_side;
    const int y = extent.y + step * extent.height / samples_per_side;
    visit(Point{x, extent.y}, Point{0, -1});
    visit(Point{x, extent.y + extent.height - 1}, Point{0, 1});
    visit(Point{extent.x, y}, Point{-1, 0});
    visit(Point{extent.x + extent.width - 1, y}, Point{1, 0});
  }
}

std::optional<Rgb> commonest(const std::vector<Rgb>& seen) {
  const auto support = [&](Rgb color) {
    return std::count_if(seen.begin(), seen.end(),
                         [&](Rgb other) { return contrast(color, other) <= same_paint; });
  };
  const auto best = std::max_element(seen.begin(), seen.end(),
                                     [&](Rgb a, Rgb b) { return support(a) < support(b); });
  return best == seen.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

std::optional<Rgb> color_around(const Pixels& pixels, const Lattice& lattice,
                                const Rectangle& extent) {
  constexpr double distance = 0.7;
  std::vector<Rgb> seen;
  sample_rim(extent, [&](Point cell, Point outward) {
    if (const auto color =
            probe(pixels, lattice, cell, distance * outward.x, distance * outward.y)) {
      seen.push_back(*color);
    }
  });
  return commonest(seen);
}

std::optional<Rgb> rim_color(const Cells& cells, const Rectangle& extent) {
  std::vector<Rgb> seen;
  sample_rim(extent, [&](Point cell, Point /*outward*/) { seen.push_back(cells.at(cell).color); });
  return commonest(seen);
}

std::optional<Rgb> screen_color(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                                const Rectangle& extent) {
  if (const auto outside = color_around(pixels, lattice, extent)) {
    return outside;
  }
  const auto rim = rim_color(cells, extent);
  int others = 0;
  sample_rim(extent, [&](Point cell, Point /*outward*/) {
    others += static_cast<int>(contrast(cells.at(cell).color, *rim) > same_paint);
  });
  return 2 * others <= samples_per_side ? rim : std::nullopt;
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
