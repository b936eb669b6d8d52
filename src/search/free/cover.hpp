#pragma once

#include <array>
#include <cstdint>

namespace floodit::detail {

/// The fewest moves that could recolour regions at some distances from a source.
///
/// A blob of cost j spans at most 2j in distance: a recolouring adds one at each end, and a join
/// adds two spans. So j + 1 moves recolour one stretch of length 2j, and the regions must be
/// covered by such stretches. From near to far, it never costs more to lengthen the last stretch by
/// 2 than to begin another, and never helps to lengthen it twice.
struct Cover {
  int moves = 0;
  /// The end of the last stretch.
  int end = -3;

  /// Requires distances that do not fall.
  constexpr void add(int distance) {
    if (distance > end) {
      ++moves;
      end = distance <= end + 2 ? end + 2 : distance;
    }
  }
};

/// `Cover` for each 8 distances, as bits, and each end from 3 before the first to on it. An entry
/// is 4 times the moves, plus the same index for the next 8.
inline constexpr auto cover_steps = [] {
  std::array<std::array<std::uint8_t, 256>, 4> steps{};
  for (std::size_t state = 0; state < steps.size(); ++state) {
    for (std::size_t bits = 0; bits < 256; ++bits) {
      Cover cover{0, static_cast<int>(state) - 3};
      for (int distance = 0; distance < 8; ++distance) {
        if ((bits >> static_cast<unsigned>(distance) & 1U) != 0) {
          cover.add(distance);
        }
      }
      steps[state][bits] =
          static_cast<std::uint8_t>(4 * cover.moves + (cover.end > 5 ? cover.end - 5 : 0));
    }
  }
  return steps;
}();

/// `Cover::moves` for the distances that have a bit, all below `Limit`.
template <unsigned Limit>
int moves_to_cover(std::uint32_t distances) {
  unsigned moves = 0;
  unsigned step = 0;
  for (unsigned shift = 0; shift < Limit; shift += 8) {
    step = cover_steps[step % 4][distances >> shift & 0xFFU];
    moves += step / 4;
  }
  return static_cast<int>(moves);
}

}  // namespace floodit::detail
