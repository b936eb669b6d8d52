#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::test {

// The game as the rules state it, on plain cells. It shares no code with the library.

/// The fewest moves under the board's rules, by breadth-first search over whole boards; -1 if there
/// is no answer. In the free game it tries every colour on every region, so a dozen is many.
int oracle_optimum(const Board& board);
/// The distinct lists of that many moves. Taps on one region are one move.
int oracle_shortest_answers(const Board& board);

bool oracle_solves(const Board& board, const std::vector<Color>& moves);
/// Under the board's rules.
bool oracle_solves_by_taps(const Board& board, const std::vector<Tap>& taps);

}  // namespace floodit::test
