#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::detail {

/// What a move is known to do to the number of moves still needed, without any search. No move
/// lowers that by more than one, since the move and an answer after it are an answer before it.
enum class Effect {
  none,    ///< It stays the same, and so do the answers.
  floods,  ///< It was not 0 and does not rise: every answer from before the move still works.
  any,
};

/// One for each tap. Requires that `replay` takes them.
std::vector<Effect> effects_of(const Board& board, const std::vector<Tap>& taps);

}  // namespace floodit::detail
