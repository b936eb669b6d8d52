#pragma once

#include <cstdint>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace floodit::detail {

/// The colours of one frame of a GIF, as 0xRRGGBB. Unlike giflib's quantizer, it alters none of
/// those that it keeps.
class GifPalette {
 public:
  /// How many pixels have each colour.
  using Counts = std::unordered_map<std::uint32_t, std::size_t>;

  /// Keeps the commonest, but after the first few prefers the `fills`.
  GifPalette(const Counts& counts, const std::unordered_set<std::uint32_t>& fills);

  /// At most 255, which leaves an index for transparency.
  [[nodiscard]] const std::vector<std::uint32_t>& colors() const { return colors_; }
  /// Of the nearest to a colour that was counted.
  [[nodiscard]] std::uint8_t index_of(std::uint32_t color) const { return indexes_.at(color); }

 private:
  std::vector<std::uint32_t> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> indexes_;
};

}  // namespace floodit::detail
