#pragma once

#include <algorithm>
#include <floodit/generate.hpp>

namespace floodit::detail {

Rating rating_of(const Board& board, const Result& result);

/// The greedy player's moves that make a board of that par so difficult.
Estimate greedy_moves_for(Difficulty difficulty, std::int64_t par);

/// The moves between two ranges; 0 if they meet.
inline int moves_between(Estimate one, Estimate other) {
  return std::max({0, one.at_least - other.at_most, other.at_least - one.at_most});
}

/// The moves that turn flooded islands to the goal, or else to the colour that most of them have.
/// `islands_in` has their number in each colour.
int closing_moves(const Board& board, const std::vector<int>& islands_in);

}  // namespace floodit::detail
