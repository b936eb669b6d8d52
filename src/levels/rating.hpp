#pragma once

#include <algorithm>
#include <floodit/generate.hpp>

namespace floodit::detail {

/// A free game has no difficulty until it has a score.
Rating rating_of(const Board& board, const Result& result);
void set_score(Rating& rating, const Board& board, double score);

/// The greedy player's moves that make a board of that par so difficult.
Estimate greedy_moves_for(Difficulty difficulty, std::int64_t par);

/// 0 if the ranges meet.
inline int distance_between(Estimate one, Estimate other) {
  return std::max({0, one.at_least - other.at_most, other.at_least - one.at_most});
}

/// The moves that turn flooded islands to the goal, or else to the colour that most of them have.
/// `islands_in` has their number in each colour.
int closing_moves(const Board& board, const std::vector<int>& islands_in);

}  // namespace floodit::detail
