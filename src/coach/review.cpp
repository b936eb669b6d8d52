#include <algorithm>
#include <floodit/coach.hpp>

#include "board/replay.hpp"
#include "coach/effects.hpp"
#include "coach/searches.hpp"

namespace floodit {
namespace {

using detail::Effect;

/// What is known of each position of a game. A move with no effect makes no new one.
class Stages {
 public:
  struct Stage {
    Estimate rest{0, detail::no_answer_yet};
    /// The first move of the answer that takes `rest.at_most`.
    std::optional<Tap> advice;
    /// Whether that answer was made for another position, so that its first move may gain nothing.
    bool is_borrowed = false;
  };

  Stages(const Board& opening, const std::vector<Tap>& played, const std::vector<Effect>& effects)
      : opening_(opening) {
    for (std::size_t move = 0; move < played.size(); ++move) {
      if (effects[move] != Effect::none) {
        moves_.push_back(played[move]);
        floods_.push_back(effects[move] == Effect::floods);
        stages_.emplace_back().rest.at_least = floods_.back() ? 1 : 0;
      }
    }
    stages_.emplace_back();
  }

  [[nodiscard]] const Stage& operator[](std::size_t stage) const { return stages_[stage]; }
  [[nodiscard]] const std::vector<Tap>& finish() const { return finish_; }

  [[nodiscard]] std::size_t unproved() const {
    return static_cast<std::size_t>(std::count_if(
        stages_.begin(), stages_.end(), [](const Stage& stage) { return !stage.rest.proved(); }));
  }

  /// Gives every stage an answer, and the last an empty one if the game is won.
  void begin(detail::Searches& searches) {
    const std::size_t last = moves_.size();
    const Result opening = searches.run(opening_, last == 0 ? 1 : 2);
    learn(0, opening);
    if (opening_.rules() == Rules{}) {
      // The opening's answer will do, less what no longer gains.
      std::vector<Tap> whole = moves_;
      whole.insert(whole.end(), opening.taps.begin(), opening.taps.end());
      std::vector<Tap> rest = detail::only_gaining(opening_, whole);
      rest.erase(rest.begin(), rest.begin() + std::ssize(moves_));
      offer(last, rest);
      raise_bound(last, rest.empty() ? 0 : 1);
    } else if (last > 0 && !stages_[last].rest.proved()) {
      learn(last, searches.run(position(last), 2));
    }
  }

  /// Late positions are much the cheapest, and each that is proved narrows the one before, after a
  /// flood to one yes-or-no question. So each may take half of the time left, until one is too
  /// hard.
  void search_from_the_end(detail::Searches& searches) {
    bool too_hard = false;
    for (std::size_t stage = stages_.size(); stage-- > 0;) {
      const Estimate known = stages_[stage].rest;
      if (known.proved()) {
        continue;
      }
      if (searches.are_over()) {
        return;
      }
      const std::size_t shares = too_hard ? stage + 1 : std::min<std::size_t>(2, unproved());
      const bool yes_or_no = known.at_least + 1 == known.at_most;
      learn(stage, searches.run(position(stage), shares,
                                yes_or_no ? std::optional(known.at_least) : std::nullopt));
      too_hard |= !stages_[stage].rest.proved();
    }
  }

 private:
  [[nodiscard]] Board position(std::size_t stage) const {
    const auto played = moves_.begin() + static_cast<std::ptrdiff_t>(stage);
    return replay(opening_, {moves_.begin(), played}).board;
  }

  /// Whether the tap is the move that was made there, on whichever cell of its region.
  [[nodiscard]] bool was_played(std::size_t stage, const Tap& tap) const {
    const Tap& played = moves_[stage];
    return tap.color == played.color &&
           (tap.cell == played.cell || floods_[stage] ||
            detail::region_cells(position(stage),
                                 tap.cell)[detail::cell_at(opening_, played.cell)]);
  }

  void learn(std::size_t stage, const Result& result) {
    offer(stage, result.taps);
    raise_bound(stage, result.lower_bound);
  }

  void offer(std::size_t stage, const std::vector<Tap>& answer) {
    auto next = answer.begin();
    bool is_borrowed = false;
    for (std::size_t later = stage; answer.end() - next < stages_[later].rest.at_most; ++later) {
      stages_[later] = {{stages_[later].rest.at_least, static_cast<int>(answer.end() - next)},
                        next == answer.end() ? std::nullopt : std::optional(*next),
                        is_borrowed};
      if (later == moves_.size()) {
        finish_.assign(next, answer.end());
        break;
      }
      if (next != answer.end() && was_played(later, *next)) {
        ++next;
      } else if (floods_[later]) {
        is_borrowed = true;
      } else {
        break;
      }
    }
    for (; stage > 0 && stages_[stage].rest.at_most + 1 < stages_[stage - 1].rest.at_most;
         --stage) {
      stages_[stage - 1] = {{stages_[stage - 1].rest.at_least, stages_[stage].rest.at_most + 1},
                            moves_[stage - 1]};
    }
  }

  /// The bound holds back through floods, and on through any moves, less one for each.
  void raise_bound(std::size_t stage, int bound) {
    std::size_t first = stage;
    while (first > 0 && floods_[first - 1]) {
      --first;
    }
    for (std::size_t other = first; other < stages_.size(); ++other) {
      int& at_least = stages_[other].rest.at_least;
      at_least = std::max(at_least, bound - static_cast<int>(other - std::min(other, stage)));
    }
  }

  const Board& opening_;
  std::vector<Tap> moves_;
  /// For each of `moves_`, whether it has `Effect::floods`.
  std::vector<bool> floods_;
  std::vector<Stage> stages_;
  std::vector<Tap> finish_;
};

Estimate moves_lost(Effect effect, Estimate before, Estimate after) {
  if (effect == Effect::none) {
    return {1, 1};
  }
  const int most = after.at_most + 1 - before.at_least;
  return {std::max(0, after.at_least + 1 - before.at_most),
          effect == Effect::floods ? std::min(1, most) : most};
}

void judge_limit(Review& review, int limit) {
  const auto game = [&](std::size_t made) {
    return made == 0 ? review.par : review.moves[made - 1].game;
  };
  for (std::size_t made = review.moves.size() + 1; made-- > 0 && game(made).at_least > limit;) {
    review.limit_lost_after = static_cast<int>(made);
    review.limit_maybe_lost_earlier = made > 0 && game(made - 1).at_most > limit;
  }
}

}  // namespace

Review review(const Board& board, const std::vector<Color>& played, std::optional<int> move_limit,
              const Options& options) {
  return review_taps(board, taps_of(board, played), move_limit, options);
}

Review review_taps(const Board& board, const std::vector<Tap>& played,
                   std::optional<int> move_limit, const Options& options) {
  detail::Searches searches(options);
  const Board reached = replay(board, played).board;
  const std::vector<Effect> effects = detail::effects_of(board, played);
  Stages stages(board, played, effects);
  stages.begin(searches);
  do {
    stages.search_from_the_end(searches);
  } while (searches.deserve_another_round());

  Review result{.par = stages[0].rest,
                .moves = {},
                .finish = colors_of(stages.finish()),
                .stop = searches.stop(stages.unproved() == 0)};
  result.finish_taps = reached.needs_taps() ? stages.finish() : taps_of(reached, result.finish);
  for (std::size_t move = 0, stage = 0; move < played.size(); ++move) {
    const auto& [before, advice, is_borrowed] = stages[stage];
    stage += effects[move] == Effect::none ? 0U : 1U;
    const Estimate after = stages[stage].rest;
    const auto made = static_cast<int>(move + 1);
    ReviewedMove reviewed{.played = played[move].color,
                          .game = after + made,
                          .lost = moves_lost(effects[move], before, after),
                          .cell = played[move].cell};
    if (advice && after.at_most + 1 > before.at_most && (!is_borrowed || before.proved())) {
      reviewed.better = advice->color;
      reviewed.better_cell = advice->cell;
    }
    result.moves.push_back(reviewed);
  }
  if (move_limit) {
    judge_limit(result, *move_limit);
  }
  return result;
}

}  // namespace floodit
