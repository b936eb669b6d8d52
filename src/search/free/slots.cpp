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

Slots::Slots(std::size_t count)
    : count_(count),
      regions_(count),
      all_(words()),
      beside_(count * padded_words()),
      distances_(count * count) {}

std::optional<Slots> Slots::create(const RegionGraph& graph,
                                   const std::function<bool()>& keep_going) {
  Slots slots(count_for(graph));
  const std::size_t words = slots.words();
  std::vector<std::size_t> slot_of(graph.size());
  for (Color color = 0; color < graph.color_count(); ++color) {
    if (graph.regions_of(color).empty()) {
      continue;
    }
    slots.of_shade_.resize(slots.of_shade_.size() + words);
    std::size_t slot = slots.begins_.back();
    for (const Region region : graph.regions_of(color)) {
      slots.regions_[slot] = region;
      set_bit(slots.all_, slot);
      set_bit(std::span(slots.of_shade_).last(words), slot);
      slot_of[region] = slot++;
    }
    slots.colors_.push_back(color);
    slots.begins_.push_back(static_cast<std::uint32_t>(padded_to(8, slot)));
  }
  for (Region region = 0; region < graph.size(); ++region) {
    if (region % 64 == 63 && !keep_going()) {
      return std::nullopt;
    }
    const std::size_t slot = slot_of[region];
    for (const Region neighbor : graph.neighbors(region)) {
      set_bit({&slots.beside_[slot * slots.padded_words()], words}, slot_of[neighbor]);
    }
    const Distances distances(graph, region);
    std::uint8_t* const row = &slots.distances_[slot * slots.count_];
    for (Region other = 0; other < graph.size(); ++other) {
      row[slot_of[other]] = static_cast<std::uint8_t>(std::min(distances.to[other], 255));
    }
  }
  return slots;
}

Shade Slots::shade_of_color(Color color) const {
  return static_cast<Shade>(std::lower_bound(colors_.begin(), colors_.end(), color) -
                            colors_.begin());
}

}  // namespace floodit::detail
