// Seeds are promised to give the same boards for good: change nothing that these numbers depend on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace floodit::detail {

/// SplitMix64, by Steele, Lea and Flood.
class SplitMix {
 public:
  explicit SplitMix(std::uint64_t state) : state_(state) {}

  /// The stream of board `number` in a seed's series.
  static SplitMix of_board(std::uint64_t seed, std::uint64_t number) {
    return SplitMix(SplitMix(SplitMix(seed).next() + number).next());
  }

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31U;
  }

  std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

  /// Removes any one of the items, and moves the last into its place.
  template <class Item>
  Item take_from(std::vector<Item>& items) {
    const Item taken = std::exchange(items[below(items.size())], items.back());
    items.pop_back();
    return taken;
  }

 private:
  std::uint64_t state_;
};

}  // namespace floodit::detail
