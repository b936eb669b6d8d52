#include "search/exact/layout.hpp"

#include <algorithm>

#include "search/exact/tail.hpp"

namespace floodit::detail {
namespace {

/// Counts the regions of each colour, and lists the colours in the order that they appear.
std::vector<std::uint32_t> count_colors(const Tail& tail, std::vector<Color>& colors) {
  std::vector<std::uint32_t> counts(tail.graph.color_count());
  colors.reserve(std::min(counts.size(), tail.regions.size()));
  for (const Region region : tail.regions) {
    if (counts[tail.graph.color(region)]++ == 0) {
      colors.push_back(tail.graph.color(region));
    }
  }
  return counts;
}

/// Each group has as many bands as its first colour needs. Requires counts that do not rise.
std::vector<Bands> groups_for(const std::vector<std::uint32_t>& counts, std::uint32_t lane_bits) {
  std::vector<Bands> groups;
  for (std::uint32_t first = 0, end = 0; first < counts.size(); first += band_bits / lane_bits) {
    groups.push_back({end, end + (counts[first] + lane_bits - 1) / lane_bits});
    end = groups.back().end;
  }
  return groups;
}

/// Requires counts that do not rise.
std::uint32_t cheapest_lane_bits(const std::vector<std::uint32_t>& counts) {
  for (const auto [lane_bits, bands] : Layout::small) {
    if (counts.size() * lane_bits <= band_bits && counts.front() <= bands * lane_bits) {
      return lane_bits;
    }
  }
  // In one group the front lies in a few bands, and the rest can be skipped.
  const auto cost = [&](std::uint32_t lane_bits) {
    const std::vector<Bands> groups = groups_for(counts, lane_bits);
    return groups.size() == 1 ? groups.back().end
                              : std::size_t{2} * groups.back().end + groups.size();
  };
  return std::min({64U, 32U, 16U}, [&](auto a, auto b) { return cost(a) < cost(b); });
}

}  // namespace

Layout::Layout(const Tail& tail) : slot_of(tail.graph.size(), dropped) {
  std::vector<std::uint32_t> counts = count_colors(tail, colors);
  std::vector<std::uint32_t> falling(std::max<std::size_t>(colors.size(), 1), 1);
  std::transform(colors.begin(), colors.end(), falling.begin(), [&](Color c) { return counts[c]; });
  std::sort(falling.begin(), falling.end(), std::greater());
  lane_bits = cheapest_lane_bits(falling);
  groups = groups_for(falling, lane_bits);
  if (groups.size() > 1) {
    std::stable_sort(colors.begin(), colors.end(),
                     [&](Color a, Color b) { return counts[a] > counts[b]; });
  }

  struct Lane {
    std::uint32_t first_slot = 0;
    std::uint32_t length = 0;
    std::uint32_t next = 0;
  };
  std::vector<Lane> lanes(counts.size());
  const std::uint32_t per_group = band_bits / lane_bits;
  for (Move move = 0; move < colors.size(); ++move) {
    lanes[colors[move]] = {
        groups[move / per_group].begin * band_bits + move % per_group * lane_bits,
        falling[move - move % per_group]};
  }
  region_at.resize(std::size_t{bands()} * band_bits);
  const auto total = static_cast<std::uint32_t>(tail.regions.size());
  const std::uint64_t per_region = bands() > 2 ? (std::uint64_t{1} << 32U) / total : 0;
  for (std::uint32_t place = total; place-- > 0;) {
    const Region region = tail.regions[place];
    const Color color = tail.graph.color(region);
    Lane& lane = lanes[color];
    // A rarer colour leaves gaps, so that regions equally far away share a band.
    const auto even =
        static_cast<std::uint32_t>((total - 1 - place) * per_region * lane.length >> 32U);
    const std::uint32_t at = std::max(lane.next, std::min(even, lane.length - counts[color]--));
    lane.next = at + 1;
    slot_of[region] =
        lane.first_slot + (at & ~(lane_bits - 1)) * per_group + (at & (lane_bits - 1));
    region_at[slot_of[region]] = region;
  }

  reach.assign(bands(), {0, bands()});
  if (bands() > bands_per_row) {
    for (std::uint32_t band = 0; band < bands(); ++band) {
      reach[band] = {band, band + 1};
    }
    for (const Region region : tail.regions) {
      for_each_neighbor(tail.graph, region, [&](std::uint32_t other) {
        reach[slot_of[region] / band_bits].include({other / band_bits, other / band_bits + 1});
      });
    }
  }
}

Move Layout::move_at(std::uint32_t slot) const {
  const auto group = std::partition_point(groups.begin(), groups.end(),
                                          [&](Bands own) { return own.end <= slot / band_bits; });
  return (static_cast<Move>(group - groups.begin()) * band_bits + slot % band_bits) / lane_bits;
}

// The table of neighbours, and as much again several times over for cores and frames.
std::uint64_t Layout::least_memory() const {
  std::uint64_t row_bands = 0;
  for (const Bands around : reach) {
    row_bands += around.size() + bands_per_row / 2;
  }
  return bands() <= most_bands ? 4 * row_bands * band_bits * band_bits / 8 : ~std::uint64_t{0};
}

}  // namespace floodit::detail
