#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// A region's place among the `Slots`.
using Slot = std::uint16_t;
/// A colour that is on the board, counted among those alone.
using Shade = std::uint16_t;

/// The regions laid out for vectors: sorted by colour, with each colour padded to a multiple of 8.
/// Padding is in no set, and at distance 0 from everything.
class Slots {
 public:
  static constexpr std::size_t most = 4096;

  [[nodiscard]] static std::size_t count_for(const RegionGraph& graph);
  [[nodiscard]] static std::size_t bytes_for(std::size_t count) { return count * count * 5 / 4; }

  /// Requires at most `most` slots. Gives nothing if `keep_going` returns false.
  static std::optional<Slots> create(const RegionGraph& graph,
                                     const std::function<bool()>& keep_going);

  /// A multiple of 32.
  [[nodiscard]] std::size_t count() const { return count_; }
  /// The length of a set of slots.
  [[nodiscard]] std::size_t words() const { return (count_ + 63) / 64; }
  /// That of the sets `beside` the slots, which are read four words at a time.
  [[nodiscard]] std::size_t padded_words() const { return (words() + 3) / 4 * 4; }
  [[nodiscard]] Shade shades() const { return static_cast<Shade>(colors_.size()); }

  [[nodiscard]] Color color(Shade shade) const { return colors_[shade]; }
  /// Requires a colour that is on the board.
  [[nodiscard]] Shade shade_of_color(Color color) const;
  [[nodiscard]] Region region(std::size_t slot) const { return regions_[slot]; }
  [[nodiscard]] std::uint32_t begin(Shade shade) const { return begins_[shade]; }
  [[nodiscard]] std::uint32_t end(Shade shade) const { return begins_[shade + 1U]; }

  [[nodiscard]] std::span<const std::uint64_t> all() const { return all_; }
  [[nodiscard]] std::span<const std::uint64_t> of(Shade shade) const {
    return {&of_shade_[shade * words()], words()};
  }
  [[nodiscard]] std::span<const std::uint64_t> beside(std::size_t slot) const {
    return {&beside_[slot * padded_words()], words()};
  }
  /// To each slot, or 255 if it is more.
  [[nodiscard]] const std::uint8_t* distances(std::size_t slot) const {
    return &distances_[slot * count_];
  }

 private:
  explicit Slots(std::size_t count);

  std::size_t count_;
  std::vector<Color> colors_;
  std::vector<std::uint32_t> begins_ = {0};
  std::vector<Region> regions_;
  std::vector<std::uint64_t> all_;
  std::vector<std::uint64_t> of_shade_;
  std::vector<std::uint64_t> beside_;
  std::vector<std::uint8_t> distances_;
};

}  // namespace floodit::detail
