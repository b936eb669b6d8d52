#pragma once

#include <algorithm>
#include <cstdint>

namespace floodit::detail {

/// Two regions that a blob leaves far apart.
struct Ends {
  /// The span cut of outlook-inl.hpp for the blob joined to a piece, by these two alone.
  [[nodiscard]] bool are_near(const std::uint8_t* piece_depth, int left) const {
    const int detour =
        std::min(first_depth, piece_depth[first]) + std::min(second_depth, piece_depth[second]);
    return std::min<int>(direct, detour) <= 2 * left;
  }

  std::uint32_t first = 0;
  std::uint32_t second = 0;
  std::uint8_t first_depth = 0;
  std::uint8_t second_depth = 0;
  /// Their distance with nothing contracted.
  std::uint8_t direct = 0;
};

}  // namespace floodit::detail
