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

}  // namespace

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
    // A level may have a few hexagons left, but its paper is creased within them.
    if (10 * spokes < rims && (4 * creased_spokes < all_spokes || 5 * rims > all_spokes)) {
      return true;
    }
  }
  return false;
}

bool has_gaps(const Pixels& pixels, const Mesh& mesh, const Raster<Halves>& halves) {
  const auto darkest = [](Rgb color) { return std::min({color.red, color.green, color.blue}); };
  const int reach = nearest_integer(mesh.row_height / 8) + 1;
  const auto is_light = [&](Point cell, double depth, int level) {
    const double x = mesh.left + (cell.x + (points_right(cell) ? depth : 1 - depth)) * mesh.column_width;
    const double y = mesh.top + (cell.y - 1 + depth) * mesh.row_height;
    bool light = false;
    for (int step = -reach; step <= reach; ++step) {
      light = light || darkest(probe(pixels, x, y + step).value_or(Rgb{})) > level;
    }
    return light;
  };
  int sides = 0;
  int gaps = 0;
  for_each_point({0, 1, halves.width(), halves.height() - 1}, [&](int x, int y) {
    const Facet& above = halves.at(x, y - 1).lower;
    const Facet& below = halves.at(x, y).upper;
    const int level = std::max(darkest(above.color), darkest(below.color));
    if (above.seen && below.seen && level <= 160) {
      const int lit = level + (255 - level) / 5;
      ++sides;
      gaps += is_light({x, y}, 0.25, lit) && is_light({x, y}, 0.5, lit) && is_light({x, y}, 0.75, lit) ? 1 : 0;
    }
  });
  return gaps >= 12 && 10 * gaps > 8 * sides;
}

}  // namespace floodit::detail::screenshot::triangles
