#pragma once

#include "batch/limits.hpp"

namespace floodit::cli {

struct PlayArguments {
  /// With neither files nor a board, games are dealt at random.
  InputOptions input;
  Limits limits;
  /// The moves allowed, in place of the input's limit.
  std::optional<int> move_limit;
  /// For dealt games. The size and colours are `input.read.screenshot`'s, or else 14x14 and 6.
  std::optional<std::uint64_t> seed;
  /// How the reviews are printed: "text" or "json".
  std::string output = "text";
};

}  // namespace floodit::cli
