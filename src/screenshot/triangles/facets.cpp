#include "screenshot/triangles/facets.hpp"

namespace floodit::detail::screenshot::triangles {
namespace {

/// The contrast that grain and shade stay below, within one triangle.
constexpr int same_sheet = 24;

/// How far `center` is from the mean of the other two, times 8. A smooth gradient has no bend.
int bend(Rgb before, Rgb center, Rgb after) {
  const bool burnt_out = std::max({center.red, center.green, center.blue}) >= 250;
  const auto level = [&](Rgb color) {
    return burnt_out ? 4 * std::min({color.red, color.green, color.blue})
                     : color.red + 2 * color.green + color.blue;
  };
  return std::abs(level(before) + level(after) - 2 * level(center));
}

/// The mean of the middle half. Reorders `values`.
double middle_mean(std::vector<int>& values) {
  std::sort(values.begin(), values.end());
  const std::size_t skipped = values.size() / 4;
  double sum = 0;
  for (std::size_t index = skipped; index < values.size() - skipped; ++index) {
    sum += values[index];
  }
  return sum / static_cast<double>(values.size() - 2 * skipped);
}

class HalfSampler {
 public:
  HalfSampler(const Pixels& pixels, const Mesh& mesh)
      : pixels_(pixels),
        mesh_(mesh),
        reach_(std::max(1, nearest_integer(mesh.column_width / 24))) {}

  /// `downward` is 1 for the lower half, and -1 for the upper.
  Facet sample(Point cell, int downward) {
    gather(cell, downward);
    if (colors_.size() < steps || bends_.empty()) {
      return {};
    }
    const Rgb color{middle(&Rgb::red), middle(&Rgb::green), middle(&Rgb::blue)};
    const auto strays = std::count_if(colors_.begin(), colors_.end(), [&](Rgb other) {
      return contrast(color, other) > same_sheet;
    });
    return {color, true, 7 * strays <= std::ssize(colors_), middle_mean(bends_) / 4};
  }

 private:
  static constexpr int steps = 6;

  /// The places keep clear of the sides, which are creased and blurred.
  void gather(Point cell, int downward) {
    colors_.clear();
    bends_.clear();
    for (int along = 0; along < steps; ++along) {
      for (int out = 0; along + out < steps; ++out) {
        const double depth = 0.15 + 0.08 * along;
        const double x = cell.x + (points_right(cell) ? depth : 1 - depth);
        const double y = cell.y + downward * (0.25 + 0.08 * out);
        // In a small triangle the ripples of an edge reach the outer places.
        const bool inner = mesh_.column_width > 32 || (along > 0 && along + out < steps - 2);
        add(inner, {static_cast<int>(std::floor(mesh_.left + x * mesh_.column_width)),
                    static_cast<int>(std::floor(mesh_.top + y * mesh_.row_height))});
      }
    }
  }

  void add(bool for_grain, Point place) {
    const Point reach{reach_, reach_};
    const Point back{-reach_, -reach_};
    if (!pixels_.contains(place + reach) || !pixels_.contains(place + back)) {
      return;
    }
    const Rgb center = pixels_.at(place);
    MeanColor mean;
    mean.add(center);
    for (const Point way : {Point{reach_, 0}, Point{0, reach_}}) {
      const Rgb before = pixels_.at(place.x - way.x, place.y - way.y);
      const Rgb after = pixels_.at(place + way);
      if (for_grain) {
        bends_.push_back(bend(before, center, after));
      }
      mean.add(before);
      mean.add(after);
    }
    colors_.push_back(mean.value());
  }

  std::uint8_t middle(std::uint8_t Rgb::*channel) {
    levels_.clear();
    for (const Rgb color : colors_) {
      levels_.push_back(color.*channel);
    }
    return static_cast<std::uint8_t>(nearest_integer(middle_mean(levels_)));
  }

  const Pixels& pixels_;
  Mesh mesh_;
  int reach_;
  std::vector<Rgb> colors_;
  std::vector<int> bends_;
  std::vector<int> levels_;
};

Facet joined(const Halves& halves) {
  const auto& [upper, lower] = halves;
  if (!upper.seen || !lower.seen) {
    return upper.seen ? upper : lower;
  }
  if (upper.even != lower.even) {
    Facet better = upper.even ? upper : lower;
    better.even = !halves.clash();
    return better;
  }
  MeanColor mean;
  mean.add(upper.color);
  mean.add(lower.color);
  return {halves.clash() ? upper.color : mean.value(), true, upper.even && !halves.clash(),
          (upper.grain + lower.grain) / 2};
}

}  // namespace

bool Halves::clash() const {
  return upper.seen && lower.seen && contrast(upper.color, lower.color) > same_sheet;
}

Raster<Halves> sample_halves(const Pixels& pixels, const Mesh& mesh) {
  const int columns = static_cast<int>((pixels.width() - mesh.left) / mesh.column_width) + 1;
  const int rows = static_cast<int>((pixels.height() - mesh.top) / mesh.row_height) + 2;
  HalfSampler sampler(pixels, mesh);
  return Raster<Halves>::of(columns, rows, [&](int x, int y) {
    return Halves{sampler.sample({x, y}, -1), sampler.sample({x, y}, 1)};
  });
}

Raster<Facet> join_halves(const Raster<Halves>& halves, const Rectangle& board) {
  return Raster<Facet>::of(board.width, board.height, [&](int x, int y) {
    const Halves& both = halves.at(board.x + x, board.y + y);
    return y == 0 ? both.lower : (y == board.height - 1 ? both.upper : joined(both));
  });
}

}  // namespace floodit::detail::screenshot::triangles
