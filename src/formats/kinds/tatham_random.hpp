#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace floodit::detail {

/// The random numbers of Simon Tatham's puzzles: SHA-1 of a counter that the seed starts.
class TathamRandom {
 public:
  explicit TathamRandom(std::string_view seed);

  /// From 0 to `limit` - 1. Requires a limit below 32.
  unsigned below(unsigned limit);

 private:
  std::string state_;
  std::string bytes_;
  std::size_t used_ = 0;
};

}  // namespace floodit::detail
