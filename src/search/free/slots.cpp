#include "search/free/slots.hpp"

#include <algorithm>

#include "graph/distances.hpp"
#include "lanes/bit_columns.hpp"

namespace floodit::detail {
namespace {

std::size_t padded_to(std::size_t multiple, std::size_t count) {
  return (count + multiple - 1) / multiple * multiple;
}

}  // namespace

std::size_t Slots::count_for(const RegionGraph& graph) {
  std::size_t count = 0;
  for (Color color = 0; color < graph.color_count(); ++color) {
    count += padded_to(8, graph.regions_of(color).size());
  }
  return padded_to(32, count);
}

Slots::Slots(const RegionGraph& graph, const std::function<bool()>& keep_going)
    : count_(count_for(graph)),
      regions_(count_),
      all_(words()),
      beside_(count_ * words()),
      distances_(count_ * count_) {
  std::vector<std::size_t> slot_of(graph.size());
  for (Color color = 0; color < graph.color_count(); ++color) {
    if (graph.regions_of(color).empty()) {
      continue;
    }
    of_shade_.resize(of_shade_.size() + words());
    std::size_t slot = begins_.back();
    for (const Region region : graph.regions_of(color)) {
      regions_[slot] = region;
      set_bit(all_, slot);
      set_bit(std::span(of_shade_).last(words()), slot);
      slot_of[region] = slot++;
    }
    colors_.push_back(color);
    begins_.push_back(static_cast<std::uint32_t>(padded_to(8, slot)));
  }
  for (Region region = 0; region < graph.size() && (region % 64 != 63 || keep_going()); ++region) {
    const std::size_t slot = slot_of[region];
    for (const Region neighbor : graph.neighbors(region)) {
      set_bit({&beside_[slot * words()], words()}, slot_of[neighbor]);
    }
    const Distances distances(graph, region);
    for (Region other = 0; other < graph.size(); ++other) {
      distances_[slot * count_ + slot_of[other]] =
          static_cast<std::uint8_t>(std::min(distances.to[other], 255));
    }
  }
}

Shade Slots::shade_of_color(Color color) const {
  return static_cast<Shade>(std::lower_bound(colors_.begin(), colors_.end(), color) -
                            colors_.begin());
}

}  // namespace floodit::detail
