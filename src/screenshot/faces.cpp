#include "screenshot/faces.hpp"

#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {
namespace {

Tone median_tone(const std::vector<Tone>& tones) {
  const auto median = [&](double Tone::*channel) {
    std::vector<double> values(tones.size());
    std::transform(tones.begin(), tones.end(), values.begin(),
                   [&](const Tone& tone) { return tone.*channel; });
    return quantile_of(std::move(values), 0.5);
  };
  return {median(&Tone::red), median(&Tone::green), median(&Tone::blue)};
}

/// Cells outside the picture are worth nothing.
double mean_worth(const Raster<double>& worths, const Rectangle& part) {
  double sum = 0;
  for_each_point(part, [&](int x, int y) { sum += worths.contains(x, y) ? worths.at(x, y) : 0; });
  return sum / area_of(part);
}

}  // namespace

Tone tone_in_cells(const Pixels& pixels, const Lattice& lattice, double x, double y, double width,
                   double height) {
  const int left = nearest_integer(lattice.across.pixel(x));
  const int top = nearest_integer(lattice.down.pixel(y));
  return mean_tone(pixels, {left, top, nearest_integer(lattice.across.pixel(x + width)) - left,
                            nearest_integer(lattice.down.pixel(y + height)) - top});
}

Raster<Face> sample_faces(const Pixels& pixels, const Lattice& lattice) {
  constexpr double rim = 0.16;
  constexpr double block = (1 - 2 * rim) / Face::side;
  return Raster<Face>::of(lattice.across.count, lattice.down.count, [&](int column, int row) {
    const auto blocks = Raster<Tone>::of(Face::side, Face::side, [&](int x, int y) {
      return tone_in_cells(pixels, lattice, column + rim + x * block, row + rim + y * block, block,
                           block);
    });
    return Face{blocks, median_tone(blocks.values())};
  });
}

std::optional<Placement> place_board(const Raster<double>& worths, Point size) {
  std::optional<Placement> best;
  for_each_point(
      {0, 0, worths.width() - size.x + 1, worths.height() - size.y + 1}, [&](int x, int y) {
        const Rectangle cells{x, y, size.x, size.y};
        if (const double worth = mean_worth(worths, cells); !best || worth > best->worth) {
          best = {cells, worth, 0, worth};
        }
      });
  if (!best) {
    return best;
  }
  for (const Point outward : directions) {
    best->weakest_side =
        std::min(best->weakest_side, mean_worth(worths, side_of(best->cells, outward)));
    best->beyond = std::max(best->beyond, mean_worth(worths, side_of(best->cells, outward, 1)));
  }
  return best;
}

}  // namespace floodit::detail::screenshot
