#include "coach/effects.hpp"

#include "board/replay.hpp"

namespace floodit::detail {

// Flooding more never hurts, and an old answer still ends in the goal. The flood's own colour
// matters only once it is everywhere, and then only as the goal or not. A move that chooses its
// region may do anything.
std::vector<Effect> effects_of(const Board& board, const std::vector<Tap>& taps) {
  std::vector<Effect> effects(taps.size(), Effect::any);
  if (board.rules().free) {
    return effects;
  }
  const Replayed game(board, taps);
  const std::optional<Color> goal = board.rules().goal;
  bool is_everywhere = game.cells_unflooded() == 0;
  for (std::size_t move = taps.size(); move-- > (board.rules().best_start ? 1U : 0U);) {
    const Color before = move == 0 ? board.at(board.start()) : taps[move - 1].color;
    if (game.gained(move)) {
      effects[move] = Effect::floods;
      is_everywhere = false;
    } else if (!is_everywhere || (before == goal) == (taps[move].color == goal)) {
      effects[move] = Effect::none;
    }
  }
  return effects;
}

}  // namespace floodit::detail
