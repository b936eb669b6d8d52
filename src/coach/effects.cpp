#include "coach/effects.hpp"

#include <algorithm>
#include <floodit/verify.hpp>

#include "board/gains.hpp"
#include "board/replay.hpp"

namespace floodit::detail {
namespace {

bool floods_everything(Board board, const std::vector<Color>& moves) {
  board.set_rules({});
  return verify(board, moves).solved();
}

// Flooding more never hurts, and an old answer still ends in the goal. The flood's own colour
// matters only once it is everywhere, and then only as the goal or not.
std::vector<Effect> effects_from_start(const Board& board, const std::vector<Color>& moves) {
  const std::vector<bool> gains = gaining_moves(board, moves);
  std::vector<Effect> effects(moves.size());
  std::transform(gains.begin(), gains.end(), effects.begin(),
                 [](bool gained) { return gained ? Effect::floods : Effect::none; });
  const std::optional<Color> goal = board.rules().goal;
  if (goal && floods_everything(board, moves)) {
    for (std::size_t move = moves.size(); move-- > 0 && !gains[move];) {
      const Color before = move == 0 ? board.at(board.start()) : moves[move - 1];
      effects[move] = (before == goal) == (moves[move] == goal) ? Effect::none : Effect::any;
    }
  }
  return effects;
}

}  // namespace

std::vector<Effect> effects_of(const Board& board, const std::vector<Tap>& taps) {
  if (board.rules().free || taps.empty()) {
    std::vector<Effect> unknown(taps.size(), Effect::any);
    return unknown;
  }
  if (!board.rules().best_start) {
    return effects_from_start(board, colors_of(taps));
  }
  std::vector<Effect> effects =
      effects_from_start(started_at(board, taps.front().cell), colors_of(taps));
  effects.front() = Effect::any;
  return effects;
}

}  // namespace floodit::detail
