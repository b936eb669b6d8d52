#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <floodit/solve.hpp>
#include <vector>

#include "coach/searches.hpp"

namespace floodit::detail {

struct Count {
  /// All of them, or else as many as were found.
  std::int64_t answers = 0;
  /// `Stop::proved` if it counted all or enough.
  Stop stop = Stop::proved;
};

/// Counts the distinct lists of moves that are as short as `shortest`, which must be proved, until
/// there are `enough`. Taps on one region are one move. `memory` is for what it remembers.
Count count_answers(const Board& board, const std::vector<Tap>& shortest, std::int64_t enough,
                    Searches& searches, std::size_t memory);

}  // namespace floodit::detail
