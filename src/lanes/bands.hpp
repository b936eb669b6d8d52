#pragma once

#include <algorithm>
#include <cstdint>

namespace floodit::detail {

/// The prover's sets are cut into *bands*, each of which fills one vector.
inline constexpr std::uint32_t band_bits = 256;
/// One less than a power of two.
inline constexpr std::uint32_t most_bands = 1023;
/// A wide set's neighbours are gathered this many bands at a time.
inline constexpr std::uint32_t bands_per_row = 4;

/// Consecutive bands.
struct Bands {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
  [[nodiscard]] Bands within(Bands other) const {
    return {std::max(begin, other.begin), std::min(end, other.end)};
  }
  void include(Bands other) { *this = {std::min(begin, other.begin), std::max(end, other.end)}; }
};

}  // namespace floodit::detail
