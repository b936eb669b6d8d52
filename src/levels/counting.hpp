#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <vector>

#include "coach/searches.hpp"

namespace floodit::detail {

struct Count {
  /// All of them, or else as many as were found.
  std::int64_t answers = 0;
  /// `Stop::proved` if it counted all or enough.
  Stop stop = Stop::proved;
};

/// For the searches of a count, which takes as much memory again for what it remembers.
inline Options with_room_to_count(Options options) {
  options.memory_limit /= 2;
  return options;
}

/// Counts the distinct lists of moves that are as short as `shortest`, which must be proved, until
/// there are `enough`. Taps on one region are one move.
Count count_answers(const Board& board, const std::vector<Tap>& shortest, std::int64_t enough,
                    Searches& searches);

}  // namespace floodit::detail
