#include "screenshot/triangles/likeness.hpp"

#include <array>

namespace floodit::detail::screenshot::triangles {
namespace {

/// The corner of `cell` that is in `third` of the mesh's corners, no two of which are joined by a
/// side. Hexagons have one of the three thirds as their centres.
Point corner_among(Point cell, int third) {
  const int base = points_right(cell) ? cell.x : cell.x + 1;
  const int tip = points_right(cell) ? cell.x + 1 : cell.x;
  const int step = (third + 4 - cell.y % 3) % 3 - 1;
  return {step == 0 ? tip : base, cell.y + step};
}

/// A place `depth` of the way from the top of the triangle's upright side to its tip.
std::pair<double, double> on_upper_side(const Mesh& mesh, Point cell, double depth) {
  return {mesh.left + (cell.x + (points_right(cell) ? depth : 1 - depth)) * mesh.column_width,
          mesh.top + (cell.y - 1 + depth) * mesh.row_height};
}

int brightness(Rgb color) { return (color.red + 2 * color.green + color.blue) / 4; }

/// Whether a line brighter than `level` runs all along the triangle's upper side, or just beside
/// it.
bool is_light_line(const Pixels& pixels, const Mesh& mesh, Point cell, int level) {
  constexpr int places = 9;
  const int reach = nearest_integer(mesh.row_height / 8) + 1;
  std::array<int, places> brightest{};
  // Stripes that cross the side have a bright pixel near each place too, but no bright mean.
  int greatest_sum = 0;
  for (int step = -reach; step <= reach; ++step) {
    int sum = 0;
    for (int place = 0; place < places; ++place) {
      const auto [x, y] = on_upper_side(mesh, cell, 0.25 + 0.5 * place / (places - 1));
      const int found = brightness(probe(pixels, x, y + step).value_or(Rgb{}));
      int& most = brightest[static_cast<std::size_t>(place)];
      most = std::max(most, found);
      sum += found;
    }
    greatest_sum = std::max(greatest_sum, sum);
  }
  return greatest_sum > places * level &&
         std::min({brightest.front(), brightest[places / 2], brightest.back()}) > level;
}

}  // namespace

bool borders_follow(const Pixels& pixels, const Mesh& mesh, const Raster<Halves>& halves,
                    const Rectangle& board) {
  const double aside = std::max(2.0, mesh.row_height / 6);
  int places = 0;
  int misses = 0;
  for_each_point({board.x, board.y + 1, board.width, board.height - 1}, [&](int column, int row) {
    const Rgb above = halves.at(column, row - 1).lower.color;
    const Rgb below = halves.at(column, row).upper.color;
    const int step = contrast(above, below);
    for (const double depth : {0.2, 0.8}) {
      const auto [x, y] = on_upper_side(mesh, {column, row}, depth);
      const int error = std::max(contrast(probe(pixels, x, y - aside).value_or(above), above),
                                 contrast(probe(pixels, x, y + aside).value_or(below), below));
      places += step > 40 ? 1 : 0;
      misses += step > 40 && 2 * error > step ? 1 : 0;
    }
  });
  return 4 * misses <= places;
}

bool shows_triangles(const Raster<Facet>& facets) {
  const auto uneven = std::count_if(facets.values().begin(), facets.values().end(),
                                    [](const Facet& facet) { return !facet.even; });
  int slanting = 0;
  for_each_side(facets, [&](Point a, Point b) {
    const bool shows = facets.at(a).even && facets.at(b).even &&
                       contrast(facets.at(a).color, facets.at(b).color) > 2;
    slanting += a.x == b.x && shows ? 1 : 0;
  });
  return 10 * uneven <= std::ssize(facets.values()) && slanting >= 12 + 3 * uneven;
}

bool is_honeycomb(const Raster<Facet>& facets) {
  const auto grainy = std::count_if(facets.values().begin(), facets.values().end(),
                                    [](const Facet& facet) { return facet.grain >= 1; });
  for (int third = 0; third < 3; ++third) {
    int rims = 0;
    int spokes = 0;
    int creased_spokes = 0;
    int all_spokes = 0;
    for_each_side(facets, [&](Point a, Point b) {
      const int step = contrast(facets.at(a).color, facets.at(b).color);
      const bool spoke = corner_among(a, third) == corner_among(b, third);
      (spoke ? spokes : rims) += step > 40 ? 1 : 0;
      all_spokes += spoke ? 1 : 0;
      creased_spokes += spoke && step > 2 ? 1 : 0;
    });
    // A level may have a few hexagons left, but they are of creased paper.
    const bool paper = 4 * creased_spokes >= all_spokes && 2 * grainy > std::ssize(facets.values());
    if (10 * spokes < rims && (!paper || 5 * rims > all_spokes)) {
      return true;
    }
  }
  return false;
}

bool has_gaps(const Pixels& pixels, const Mesh& mesh, const Raster<Halves>& halves) {
  int sides = 0;
  int gaps = 0;
  for_each_point({0, 1, halves.width(), halves.height() - 1}, [&](int x, int y) {
    const Facet& above = halves.at(x, y - 1).lower;
    const Facet& below = halves.at(x, y).upper;
    const int level = std::max(brightness(above.color), brightness(below.color));
    if (above.seen && below.seen && level <= 200 && contrast(above.color, below.color) <= 24) {
      ++sides;
      gaps += is_light_line(pixels, mesh, {x, y}, level + 4 + (255 - level) / 16) ? 1 : 0;
    }
  });
  return gaps >= 8 && 4 * gaps > 3 * sides;
}

}  // namespace floodit::detail::screenshot::triangles
