// Each triangle is lit differently, and one side of the screen more than the other. Light scales
// all three channels alike, so shades of a paper may differ much in brightness, but little in tint.
#include "screenshot/triangles/papers.hpp"

#include <array>
#include <limits>

namespace floodit::detail::screenshot::triangles {
namespace {

using Channels = std::array<double, 3>;

/// The mean of some triangles.
struct Shade {
  Channels color{};
  /// The logarithm of the light that falls on them.
  double light = 0;
  double count = 1;

  void add(const Shade& other) {
    count += other.count;
    const double share = other.count / count;
    for (std::size_t channel = 0; channel < color.size(); ++channel) {
      color[channel] += (other.color[channel] - color[channel]) * share;
    }
    light += (other.light - light) * share;
  }

  [[nodiscard]] double sum() const { return color[0] + color[1] + color[2]; }
};

/// Each part is 1 where two shades stop looking like one paper.
struct Difference {
  double tint = 0;
  /// Positive if the second is the brighter.
  double brightness = 0;

  [[nodiscard]] double size() const { return std::sqrt(tint * tint + brightness * brightness); }
};

constexpr double most_tint = 15;
constexpr double most_brightness = 0.21;

Difference difference(const Shade& first, const Shade& second) {
  constexpr double burnt_out = 250;
  const bool rises = first.sum() <= second.sum();
  const Channels& dim = rises ? first.color : second.color;
  const Channels& bright = rises ? second.color : first.color;
  double product = 0;
  double square = 0;
  for (std::size_t channel = 0; channel < dim.size(); ++channel) {
    const double weight = bright[channel] < burnt_out ? 1 : 0.01;
    product += weight * (dim[channel] + haze) * (bright[channel] + haze);
    square += weight * (dim[channel] + haze) * (dim[channel] + haze);
  }
  const double gain = product / square;
  double misfit = 0;
  for (std::size_t channel = 0; channel < dim.size(); ++channel) {
    const double error = std::min(255.0, gain * (dim[channel] + haze) - haze) - bright[channel];
    misfit += error * error;
  }
  const double lift = (rises ? 1 : -1) * std::log(gain) - (second.light - first.light);
  return {std::sqrt(misfit) / most_tint, lift / most_brightness};
}

double distance(const Shade& first, const Shade& second) {
  return difference(first, second).size();
}

std::size_t nearest(const std::vector<Shade>& groups, const Shade& shade) {
  std::size_t best = 0;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (const double apart = distance(groups[group], shade); apart < least) {
      least = apart;
      best = group;
    }
  }
  return best;
}

/// Few enough groups for the cubic merging.
std::vector<Shade> gather(const std::vector<Shade>& shades) {
  constexpr std::size_t most = 48;
  for (double radius = 0.2;; radius *= 1.4) {
    std::vector<Shade> groups;
    for (auto shade = shades.begin(); shade != shades.end() && groups.size() <= most; ++shade) {
      const std::size_t group = nearest(groups, *shade);
      if (!groups.empty() && distance(groups[group], *shade) < radius) {
        groups[group].add(*shade);
      } else {
        groups.push_back(*shade);
      }
    }
    if (groups.size() <= most) {
      return groups;
    }
  }
}

/// Merges the nearest two while there are more than `fewest`, and they are within `reach`.
std::vector<Shade> merged(std::vector<Shade> groups, std::size_t fewest, double reach) {
  while (groups.size() > fewest) {
    std::pair<std::size_t, std::size_t> pair;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t second = 1; second < groups.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (const double apart = distance(groups[first], groups[second]); apart < least) {
          least = apart;
          pair = {first, second};
        }
      }
    }
    if (least > reach) {
      break;
    }
    groups[pair.first].add(groups[pair.second]);
    groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(pair.second));
  }
  return groups;
}

/// Sets the light to the plane that best explains the brightness within each colour.
void fit_light(std::vector<Shade>& shades, const std::vector<Position>& places) {
  const std::vector<Shade> groups = merged(gather(shades), 1, 1);
  struct Sums {
    double x = 0;
    double y = 0;
    double count = 0;
  };
  std::vector<Sums> centers(groups.size());
  std::vector<std::size_t> homes;
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    Sums& center = centers[homes.emplace_back(nearest(groups, shades[cell]))];
    center = {center.x + places[cell].column, center.y + places[cell].row, center.count + 1};
  }
  // Starting above 0 keeps the plane level where the cells do not fix it.
  double xx = 20;
  double yy = 60;
  double xy = 0;
  double x_lift = 0;
  double y_lift = 0;
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    const Sums& center = centers[homes[cell]];
    const double x = places[cell].column - center.x / center.count;
    const double y = places[cell].row - center.y / center.count;
    const double lift = difference(groups[homes[cell]], shades[cell]).brightness * most_brightness;
    xx += x * x;
    yy += y * y;
    xy += x * y;
    x_lift += x * lift;
    y_lift += y * lift;
  }
  const double across = (x_lift * yy - y_lift * xy) / (xx * yy - xy * xy);
  const double down = (y_lift * xx - x_lift * xy) / (xx * yy - xy * xy);
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    shades[cell].light = across * places[cell].column + down * places[cell].row;
  }
}

Rgb rounded(const Shade& shade) {
  const auto level = [&](std::size_t channel) {
    return static_cast<std::uint8_t>(nearest_integer(shade.color[channel]));
  };
  return {level(0), level(1), level(2)};
}

bool is_unclear(const Shade& shade, const std::vector<Shade>& groups, std::size_t home) {
  const double own = distance(groups[home], shade);
  const auto near = std::count_if(groups.begin(), groups.end(), [&](const Shade& group) {
    return distance(group, shade) <= 1.5 * own;
  });
  return own > 1.5 || near > 1;
}

/// Two triangles that share a side, as places among the shades.
using Touch = std::pair<std::size_t, std::size_t>;

/// The sides within a colour across which the shade changes far more than it usually does.
std::vector<Touch> hidden_borders(const std::vector<Shade>& shades, std::vector<Touch> touches,
                                  const std::vector<Shade>& groups) {
  std::erase_if(touches, [&](Touch touch) {
    return nearest(groups, shades[touch.first]) != nearest(groups, shades[touch.second]);
  });
  std::vector<double> tints = {0};
  std::vector<double> lifts = {0};
  for (const auto& [first, second] : touches) {
    const Difference step = difference(shades[first], shades[second]);
    tints.push_back(step.tint);
    lifts.push_back(std::abs(step.brightness));
  }
  const auto unusual = [](std::vector<double>& steps) {
    std::sort(steps.begin(), steps.end());
    return std::max(0.5, 5 * steps[steps.size() * 3 / 5]);
  };
  const Difference limit{unusual(tints), unusual(lifts)};
  std::erase_if(touches, [&](Touch touch) {
    const Difference step = difference(shades[touch.first], shades[touch.second]);
    return step.tint < limit.tint && std::abs(step.brightness) < limit.brightness;
  });
  return touches;
}

/// Shades too close to part by distance are still two colours if a border runs between them.
std::vector<Shade> natural_groups(const std::vector<Shade>& shades,
                                  const std::vector<Touch>& touches) {
  constexpr std::size_t fewest_borders = 6;
  const std::vector<Shade> gathered = gather(shades);
  std::vector<Shade> groups = merged(gathered, 1, 1);
  while (groups.size() < gathered.size()) {
    const std::vector<Touch> borders = hidden_borders(shades, touches, groups);
    std::vector<Shade> finer = merged(gathered, groups.size() + 1, 1);
    const auto parted =
        static_cast<std::size_t>(std::count_if(borders.begin(), borders.end(), [&](Touch touch) {
          return nearest(finer, shades[touch.first]) != nearest(finer, shades[touch.second]);
        }));
    const auto all_parted =
        static_cast<std::size_t>(std::count_if(touches.begin(), touches.end(), [&](Touch touch) {
          return nearest(groups, shades[touch.first]) == nearest(groups, shades[touch.second]) &&
                 nearest(finer, shades[touch.first]) != nearest(finer, shades[touch.second]);
        }));
    if (parted < fewest_borders || 3 * parted < 2 * all_parted) {
      break;
    }
    groups = std::move(finer);
  }
  return groups;
}

}  // namespace

Papers sort_papers(const Raster<Facet>& facets, const Raster<Blank>& blanks,
                   std::optional<int> wanted) {
  std::vector<Shade> shades;
  std::vector<Position> places;
  Raster<std::size_t> numbers(facets.width(), facets.height());
  for_each_point(bounds_of(facets), [&](int x, int y) {
    if (const Rgb color = facets.at(x, y).color; !blanks.at(x, y).bare) {
      numbers.at(x, y) = shades.size();
      shades.push_back({{1.0 * color.red, 1.0 * color.green, 1.0 * color.blue}});
      places.push_back({y, x});
    }
  });
  std::vector<Touch> touches;
  for_each_side(facets, [&](Point a, Point b) {
    if (!blanks.at(a).bare && !blanks.at(b).bare) {
      touches.emplace_back(numbers.at(a), numbers.at(b));
    }
  });
  fit_light(shades, places);
  std::vector<Shade> groups = natural_groups(shades, touches);
  const bool confirmed = wanted && *wanted <= std::ssize(groups);
  if (wanted) {
    groups = merged(gather(shades), static_cast<std::size_t>(*wanted),
                    std::numeric_limits<double>::infinity());
  }

  Papers papers;
  papers.cells.assign(facets.values().size(), wall);
  std::vector<std::size_t> order;
  for (std::size_t cell = 0; cell < shades.size(); ++cell) {
    const std::size_t home = nearest(groups, shades[cell]);
    const auto color =
        static_cast<Color>(std::find(order.begin(), order.end(), home) - order.begin());
    if (color == order.size()) {
      order.push_back(home);
      papers.colors.push_back(rounded(groups[home]));
    }
    const auto [row, column] = places[cell];
    const int index = row * facets.width() + column;
    papers.cells[static_cast<std::size_t>(index)] = color;
    if (!facets.at(column, row).even || is_unclear(shades[cell], groups, home)) {
      papers.unclear.push_back(places[cell]);
    }
  }
  for (Color second = 1; !confirmed && second < order.size(); ++second) {
    for (Color first = 0; first < second; ++first) {
      if (distance(groups[order[first]], groups[order[second]]) < 1.4) {
        papers.alike.emplace_back(first, second);
      }
    }
  }
  return papers;
}

}  // namespace floodit::detail::screenshot::triangles
