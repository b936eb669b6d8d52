#include "graph/patches.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {

Patches::Patches(const RegionGraph& graph)
    : graph_(graph),
      leaders_(graph.size()),
      colors_(graph.size()),
      cell_counts_(graph.size()),
      borders_(graph.size()),
      seen_at_(graph.size()) {}

void Patches::restart() {
  for (Region region = 0; region < graph_.size(); ++region) {
    leaders_[region] = region;
    colors_[region] = graph_.color(region);
    cell_counts_[region] = graph_.cell_count(region);
    const std::span<const Region> beside = graph_.neighbors(region);
    borders_[region].assign(beside.begin(), beside.end());
    std::sort(borders_[region].begin(), borders_[region].end());
  }
}

Region Patches::patch_of(Region region) {
  while (!is_patch(region)) {
    region = leaders_[region] = leaders_[leaders_[region]];
  }
  return region;
}

std::span<const Region> Patches::border(Region patch) {
  seen_at_[patch] = ++looks_;
  std::vector<Region>& beside = borders_[patch];
  std::size_t kept = 0;
  for (const Region region : beside) {
    const Region other = patch_of(region);
    beside[kept] = other;
    kept += std::exchange(seen_at_[other], looks_) == looks_ ? 0U : 1U;
  }
  beside.resize(kept);
  return beside;
}

std::uint32_t Patches::count_beyond(Region patch) {
  std::uint32_t count = 0;
  for (const Region region : borders_[patch]) {
    count += seen_at_[patch_of(region)] == looks_ ? 0U : 1U;
  }
  return count;
}

void Patches::recolor(Region patch, Color color) {
  colors_[patch] = color;
  std::vector<Region>& beside = borders_[patch];
  for (std::size_t at = 0, count = beside.size(); at < count; ++at) {
    const Region other = patch_of(beside[at]);
    if (other != patch && colors_[other] == color) {
      leaders_[other] = patch;
      cell_counts_[patch] += cell_counts_[other];
      beside.insert(beside.end(), borders_[other].begin(), borders_[other].end());
    }
  }
}

}  // namespace floodit::detail
