#include "gif_palette.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {
namespace {

int squared_difference(std::uint32_t first, std::uint32_t second) {
  int sum = 0;
  for (unsigned shift = 0; shift < 24; shift += 8) {
    const int apart =
        static_cast<int>(first >> shift & 0xFFU) - static_cast<int>(second >> shift & 0xFFU);
    sum += apart * apart;
  }
  return sum;
}

}  // namespace

GifPalette::GifPalette(const Counts& counts, const std::unordered_set<std::uint32_t>& fills) {
  // Room for the paper, the ink and the walls.
  constexpr std::size_t always_kept = 8;
  constexpr std::size_t most_colors = 255;
  for (const auto& [color, count] : counts) {
    colors_.push_back(color);
  }
  std::sort(colors_.begin(), colors_.end(), [&](std::uint32_t first, std::uint32_t second) {
    return std::pair(counts.at(first), first) > std::pair(counts.at(second), second);
  });
  if (colors_.size() > most_colors) {
    std::stable_partition(colors_.begin() + always_kept, colors_.end(),
                          [&](std::uint32_t color) { return fills.contains(color); });
    colors_.resize(most_colors);
  }
  for (const auto& counted : counts) {
    const auto nearest =
        std::min_element(colors_.begin(), colors_.end(), [&](auto first, auto second) {
          return squared_difference(first, counted.first) <
                 squared_difference(second, counted.first);
        });
    indexes_[counted.first] = static_cast<std::uint8_t>(nearest - colors_.begin());
  }
}

}  // namespace floodit::detail
