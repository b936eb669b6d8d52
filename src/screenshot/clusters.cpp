// Merges the two nearest groups again and again. Noise merges over short distances and colours
// over long ones, so the place to stop is where the distance jumps.
#include "screenshot/clusters.hpp"

namespace floodit::detail::screenshot {
namespace {

using Groups = std::vector<MeanColor>;

/// Nearer shades are never told apart, unless the number of colours is given.
constexpr double least_difference = 18;
/// Shades this far apart are never merged, unless the number of colours is given.
constexpr double most_noise = 64;
constexpr double clear_jump = 2.2;

/// Few enough groups for the cubic merging, each tighter than `radius`.
Groups gather_shades(const Cells& cells, int& radius) {
  constexpr std::size_t most = 128;
  for (;; radius += radius / 2) {
    std::vector<Rgb> leaders;
    Groups groups;
    for (const Cell& cell : cells.values()) {
      std::size_t index = 0;
      while (index < leaders.size() && contrast(leaders[index], cell.color) > radius) {
        ++index;
      }
      if (index == leaders.size()) {
        leaders.push_back(cell.color);
        groups.emplace_back();
      }
      groups[index].add(cell.color);
      if (groups.size() > most) {
        break;
      }
    }
    if (groups.size() <= most) {
      return groups;
    }
  }
}

std::vector<Rgb> centers_of(const Groups& groups) {
  std::vector<Rgb> centers(groups.size());
  std::transform(groups.begin(), groups.end(), centers.begin(),
                 [](const MeanColor& group) { return group.value(); });
  return centers;
}

void merge(Groups& groups, const Pair& pair) {
  groups[pair.first].add(groups[pair.second].value(), groups[pair.second].count());
  groups.erase(groups.begin() + static_cast<std::ptrdiff_t>(pair.second));
}

Clusters merge_down_to(Groups groups, std::size_t wanted) {
  constexpr double rounding = 6;
  for (;;) {
    const Pair pair = nearest_pair(centers_of(groups));
    if (groups.size() <= wanted && pair.distance > rounding) {
      return {centers_of(groups), {}, true};
    }
    merge(groups, pair);
  }
}

/// `noise` is the longest distance merged so far.
Clusters merge_until_jump(Groups groups, double noise, std::size_t cell_count) {
  Clusters best{centers_of(groups), {}, false};
  double best_jump = 0;
  double furthest_stray = 0;
  while (groups.size() > 1) {
    const std::vector<Rgb> centers = centers_of(groups);
    const Pair pair = nearest_pair(centers);
    const double jump = pair.distance < least_difference ? 0 : pair.distance / noise;
    const std::uint64_t smaller = std::min(groups[pair.first].count(), groups[pair.second].count());
    // Noise throws a few cells this far, but not a good share of them.
    const bool two_colors =
        pair.distance > 2 * least_difference && 4 * smaller * groups.size() > cell_count;
    if (jump >= clear_jump || two_colors) {
      return {centers, {}, jump >= clear_jump};
    }
    if (jump > best_jump) {
      best_jump = jump;
      best.colors = centers;
    }
    if (pair.distance > most_noise) {
      return best;
    }
    // One stray cell, such as that under the pointer, says nothing about the noise.
    noise = std::max(noise, smaller > 1 ? pair.distance : std::min(pair.distance, furthest_stray));
    furthest_stray = smaller > 1 ? furthest_stray : std::max(furthest_stray, pair.distance);
    merge(groups, pair);
  }
  return {centers_of(groups), {}, noise < least_difference};
}

Clusters choose_colors(const Cells& cells, std::optional<int> wanted) {
  int radius = 3;
  const Groups groups = gather_shades(cells, radius);
  return wanted ? merge_down_to(groups, static_cast<std::size_t>(*wanted))
                : merge_until_jump(groups, 1.5 * radius, cells.values().size());
}

}  // namespace

std::vector<int> Clusters::counts() const {
  std::vector<int> counts(colors.size());
  for (const Color color : cells) {
    ++counts[color];
  }
  return counts;
}

Pair nearest_pair(const std::vector<Rgb>& centers) {
  Pair nearest;
  for (std::size_t second = 1; second < centers.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (const double distance = color_distance(centers[first], centers[second]);
          distance < nearest.distance) {
        nearest = {first, second, distance};
      }
    }
  }
  return nearest;
}

Clusters cluster_colors(const Cells& cells, std::optional<int> wanted) {
  const Clusters chosen = choose_colors(cells, wanted);
  Clusters clusters{{}, {}, chosen.distinct};
  std::vector<std::optional<Color>> numbers(chosen.colors.size());
  for (const Cell& cell : cells.values()) {
    const auto nearest =
        std::min_element(chosen.colors.begin(), chosen.colors.end(), [&](Rgb a, Rgb b) {
          return color_distance(a, cell.color) < color_distance(b, cell.color);
        });
    auto& number = numbers[static_cast<std::size_t>(nearest - chosen.colors.begin())];
    if (!number) {
      number = static_cast<Color>(clusters.colors.size());
      clusters.colors.push_back(*nearest);
    }
    clusters.cells.push_back(*number);
  }
  return clusters;
}

}  // namespace floodit::detail::screenshot
