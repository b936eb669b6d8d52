#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::test {

// The game as the rules state it, on plain cells. It shares no code with the library.

/// The fewest moves, by breadth-first search over whole boards; -1 if there is no answer.
int oracle_optimum(const Board& board);

bool oracle_solves(const Board& board, const std::vector<Color>& moves);

}  // namespace floodit::test
