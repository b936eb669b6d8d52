#pragma once

#include <floodit/generate.hpp>

namespace floodit::detail {

Rating rating_of(const Board& board, const Result& result);

/// How many moves the greedy player is from making a board of that par so difficult; 0 if it is.
int moves_from_difficulty(int greedy, int par, Difficulty wanted);

}  // namespace floodit::detail
