// One colour may differ more from corner to corner than two colours do side by side. So the light
// is estimated from how each group of cells varies, and taken off; and groups are compared where
// they come nearest to each other, since what is left of the light is the same for both there.
#include "screenshot/light.hpp"

#include <limits>
#include <numeric>
#include <utility>

namespace floodit::detail::screenshot {
namespace {

using Tones = std::vector<Tone>;
/// For each cell, the first cell of its group.
using Leaders = std::vector<std::size_t>;

constexpr double endless = std::numeric_limits<double>::infinity();
/// Groups further apart than this are two colours.
constexpr double widest_shade = 24;

double dot(Tone a, Tone b) { return a.red * b.red + a.green * b.green + a.blue * b.blue; }

Tone mean_of(const Tones& tones) {
  return std::accumulate(tones.begin(), tones.end(), Tone{}) *
         (1 / static_cast<double>(tones.size()));
}

/// Light changes the gray more than the tint, so a difference in gray counts for less.
double unlikeness(Tone difference) {
  const double gray = difference.gray();
  const Tone tint = difference - Tone{gray, gray, gray};
  return std::sqrt(dot(tint, tint) + 0.6 * gray * gray);
}

/// The differences between two groups' cells, of which the nearest count the most.
struct Comparison {
  Tone sum;
  double weight = 0;

  void add(const Comparison& other) {
    sum += other.sum;
    weight += other.weight;
  }
  [[nodiscard]] double distance() const {
    return weight > 0 ? unlikeness(sum * (1 / weight)) : endless;
  }
};

/// How colours look about one place: scaled by a shadow, and shifted by a glow. By least squares.
class LocalLight {
 public:
  void add(Tone color, Tone seen, double weight) {
    colors_ += color * weight;
    seen_ += seen * weight;
    squares_ += dot(color, color) * weight;
    products_ += dot(color, seen) * weight;
    weight_ += weight;
  }

  [[nodiscard]] Tone taken_off(Tone seen) const {
    // Where there is one colour alone the scale cannot be told, and stays near 1.
    constexpr double inertia = 600;
    const Tone mean_color = colors_ * (1 / weight_);
    const Tone mean_seen = seen_ * (1 / weight_);
    const double scale = (products_ / weight_ - dot(mean_color, mean_seen) + inertia) /
                         (squares_ / weight_ - dot(mean_color, mean_color) + inertia);
    return mean_color + (seen - mean_seen) * (1 / std::clamp(scale, 0.4, 2.0));
  }

 private:
  Tone colors_;
  Tone seen_;
  double squares_ = 0;
  double products_ = 0;
  double weight_ = 0;
};

struct Grouping {
  Leaders leaders;
  double widest_merged = 0;
  double nearest_apart = endless;
};

class LitGrid {
 public:
  explicit LitGrid(const Raster<Tone>& tones) : tones_(tones.values()), evened_(tones_) {
    for_each_point(bounds_of(tones), [&](int x, int y) { places_.push_back({x, y}); });
    for (std::size_t cell = 0; cell < tones_.size(); ++cell) {
      std::vector<Neighbor>& near = neighbors_.emplace_back();
      for (std::size_t other = 0; other < tones_.size(); ++other) {
        if (const int gap = squared_gap(cell, other); gap <= 9) {
          near.push_back({other, std::exp(-gap / 4.0)});
        }
      }
    }
  }

  /// Merges the nearest groups until they are `limit` apart, or only `fewest` are left.
  [[nodiscard]] Grouping group(double limit, std::size_t fewest) const {
    const std::size_t count = tones_.size();
    std::vector<Comparison> table(count * count);
    std::vector<double> distances(count * count);
    for (std::size_t pair = 0; pair < table.size(); ++pair) {
      table[pair] = compare(pair / count, pair % count);
      distances[pair] = table[pair].distance();
    }
    Grouping grouping{Leaders(count)};
    std::iota(grouping.leaders.begin(), grouping.leaders.end(), 0);
    for (Leaders left = grouping.leaders; left.size() > 1;) {
      const auto [kept, merged] = nearest_groups(left, distances);
      const double distance = distances[kept * count + merged];
      if (distance > limit || left.size() <= fewest) {
        grouping.nearest_apart = distance;
        break;
      }
      grouping.widest_merged = std::max(grouping.widest_merged, distance);
      std::replace(grouping.leaders.begin(), grouping.leaders.end(), merged, kept);
      std::erase(left, merged);
      for (const std::size_t other : left) {
        table[kept * count + other].add(table[merged * count + other]);
        table[other * count + kept].add(table[other * count + merged]);
        distances[kept * count + other] = table[kept * count + other].distance();
        distances[other * count + kept] = distances[kept * count + other];
      }
    }
    return grouping;
  }

  /// The light is what the groups' colours leave unexplained, and they depend on it in turn.
  void fit_light(const Leaders& leaders) {
    constexpr int rounds = 12;
    const Tone mean = mean_of(tones_);
    for (int round = 0; round < rounds; ++round) {
      const Tones colors = group_colors(leaders);
      for (std::size_t cell = 0; cell < tones_.size(); ++cell) {
        LocalLight light;
        for (const auto& [other, weight] : neighbors_[cell]) {
          light.add(colors[leaders[other]], tones_[other], weight);
        }
        evened_[cell] = light.taken_off(tones_[cell]);
      }
      const Tone drift = mean - mean_of(evened_);
      for (Tone& tone : evened_) {
        tone += drift;
      }
    }
  }

  /// At the places of the leaders.
  [[nodiscard]] Tones group_colors(const Leaders& leaders) const {
    std::vector<Comparison> sums(tones_.size());
    for (std::size_t cell = 0; cell < tones_.size(); ++cell) {
      sums[leaders[cell]].add({evened_[cell], 1});
    }
    Tones colors(sums.size());
    std::transform(sums.begin(), sums.end(), colors.begin(), [](const Comparison& group) {
      return group.sum * (1 / std::max(1.0, group.weight));
    });
    return colors;
  }

  [[nodiscard]] bool is_unsure(std::size_t cell, const Leaders& leaders) const {
    std::vector<Comparison> groups(tones_.size());
    for (std::size_t other = 0; other < tones_.size(); ++other) {
      groups[leaders[other]].add(compare(cell, other));
    }
    const Comparison own = std::exchange(groups[leaders[cell]], {});
    const double stray = own.weight > 0 ? own.distance() : widest_shade;
    return stray > 1.5 * widest_shade ||
           std::any_of(groups.begin(), groups.end(),
                       [&](const Comparison& other) { return other.distance() < 1.8 * stray; });
  }

  [[nodiscard]] double unevenness() const {
    std::vector<double> lights(tones_.size());
    for (std::size_t cell = 0; cell < tones_.size(); ++cell) {
      lights[cell] = (tones_[cell] - evened_[cell]).gray();
    }
    return quantile_of(lights, 0.98) - quantile_of(lights, 0.02);
  }

 private:
  struct Neighbor {
    std::size_t cell;
    double weight;
  };

  [[nodiscard]] int squared_gap(std::size_t a, std::size_t b) const {
    const int across = places_[a].x - places_[b].x;
    const int down = places_[a].y - places_[b].y;
    return across * across + down * down;
  }

  [[nodiscard]] Comparison compare(std::size_t a, std::size_t b) const {
    const double gap = squared_gap(a, b);
    const double weight = a == b ? 0 : 1 / (gap * gap);
    return {(evened_[a] - evened_[b]) * weight, weight};
  }

  [[nodiscard]] std::pair<std::size_t, std::size_t> nearest_groups(
      const Leaders& left, const std::vector<double>& distances) const {
    std::pair<std::size_t, std::size_t> nearest;
    double least = endless;
    for (std::size_t first = 0; first < left.size(); ++first) {
      const double* const row = &distances[left[first] * tones_.size()];
      for (std::size_t second = first + 1; second < left.size(); ++second) {
        if (row[left[second]] < least) {
          least = row[left[second]];
          nearest = {left[first], left[second]};
        }
      }
    }
    return nearest;
  }

  Tones tones_;
  /// As they would be in an even light.
  Tones evened_;
  std::vector<Point> places_;
  std::vector<std::vector<Neighbor>> neighbors_;
};

}  // namespace

LitColors group_under_light(const Raster<Tone>& tones, std::optional<int> wanted) {
  LitGrid grid(tones);
  // Warily at first, while the light is not known. Then boldly, lest a colour in deep shadow pass
  // for one of its own and so hide the shadow. What the light cannot explain comes apart again.
  for (const double share : {0.6, 1.5, 1.5}) {
    grid.fit_light(grid.group(share * widest_shade, 1).leaders);
  }
  const Grouping grouping =
      wanted ? grid.group(endless, static_cast<std::size_t>(*wanted)) : grid.group(widest_shade, 1);
  const Leaders& leaders = grouping.leaders;
  grid.fit_light(leaders);
  const Tones colors = grid.group_colors(leaders);

  LitColors found{{tones.width(), tones.height()}, {}, {}};
  found.distinct =
      grouping.nearest_apart > 1.5 * std::max(grouping.widest_merged, 0.8 * widest_shade);
  found.unevenness = grid.unevenness();
  std::size_t cell = 0;
  for_each_point(bounds_of(tones), [&](int x, int y) {
    if (leaders[cell] == cell) {
      found.cells.at(x, y) = static_cast<Color>(found.colors.size());
      found.colors.push_back(colors[cell].rounded());
    } else {
      found.cells.at(x, y) = found.cells.values()[leaders[cell]];
    }
    if (grid.is_unsure(cell++, leaders)) {
      found.unsure.push_back({y, x});
    }
  });
  return found;
}

}  // namespace floodit::detail::screenshot
