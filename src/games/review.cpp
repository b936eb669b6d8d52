#include <algorithm>
#include <floodit/coach.hpp>
#include <floodit/verify.hpp>
#include <limits>

#include "board/gains.hpp"
#include "games/searches.hpp"

namespace floodit {
namespace {

/// What is known of each position of a game. A move that gains nothing makes no new one.
///
/// Flooding more never hurts, so a position needs no more moves than the one before it, and its
/// answer works after any move. It needs at most one fewer, since that move leads to it.
class Stages {
 public:
  struct Stage {
    Estimate rest{0, std::numeric_limits<int>::max() / 2};
    /// The first move of the answer that takes `rest.at_most`.
    std::optional<Color> advice;
    /// Whether that answer was made for another position, so that its first move may gain nothing.
    bool is_borrowed = false;
  };

  /// Each of the moves gains.
  Stages(const Board& opening, std::vector<Color> moves)
      : opening_(opening), moves_(std::move(moves)), stages_(moves_.size() + 1) {}

  [[nodiscard]] const Stage& operator[](std::size_t stage) const { return stages_[stage]; }
  [[nodiscard]] const std::vector<Color>& finish() const { return finish_; }

  [[nodiscard]] std::size_t unproved() const {
    return static_cast<std::size_t>(std::count_if(
        stages_.begin(), stages_.end(), [](const Stage& stage) { return !stage.rest.proved(); }));
  }

  /// Gives every stage an answer. The last gets the opening's, less what no longer gains, which
  /// leaves nothing if the game is won.
  void begin(const Result& opening) {
    learn(0, opening);
    std::vector<Color> whole = moves_;
    whole.insert(whole.end(), opening.moves.begin(), opening.moves.end());
    std::vector<Color> rest = detail::only_gaining(whole, detail::gaining_moves(opening_, whole));
    rest.erase(rest.begin(), rest.begin() + std::ssize(moves_));
    offer(moves_.size(), rest);
    raise_bound(moves_.size(), rest.empty() ? 0 : 1);
  }

  /// Late positions are much the cheapest, and each that is proved leaves one yes-or-no question
  /// about the one before. So each may take half of the time left, until one is too hard.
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
      const auto played = moves_.begin() + static_cast<std::ptrdiff_t>(stage);
      const std::size_t shares = too_hard ? stage + 1 : std::min<std::size_t>(2, unproved());
      const bool yes_or_no = known.at_least + 1 == known.at_most;
      learn(stage, searches.run(play(opening_, {moves_.begin(), played}), shares,
                                yes_or_no ? std::optional(known.at_least) : std::nullopt));
      too_hard |= !stages_[stage].rest.proved();
    }
  }

 private:
  void learn(std::size_t stage, const Result& result) {
    offer(stage, result.moves);
    raise_bound(stage, result.lower_bound);
  }

  void offer(std::size_t stage, const std::vector<Color>& answer) {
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
      const bool is_followed = stages_[later].advice == moves_[later];
      next += is_followed ? 1 : 0;
      is_borrowed |= !is_followed;
    }
    for (; stage > 0 && stages_[stage].rest.at_most + 1 < stages_[stage - 1].rest.at_most;
         --stage) {
      stages_[stage - 1] = {{stages_[stage - 1].rest.at_least, stages_[stage].rest.at_most + 1},
                            moves_[stage - 1]};
    }
  }

  void raise_bound(std::size_t stage, int bound) {
    for (std::size_t other = 0; other < stages_.size(); ++other) {
      int& at_least = stages_[other].rest.at_least;
      at_least = std::max(at_least, bound - static_cast<int>(other - std::min(other, stage)));
      // A move that gains is still to come.
      at_least = std::max(at_least, other < moves_.size() ? 1 : 0);
    }
  }

  const Board& opening_;
  std::vector<Color> moves_;
  std::vector<Stage> stages_;
  std::vector<Color> finish_;
};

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
  detail::Searches searches(options);
  const std::vector<bool> gains = detail::gaining_moves(board, played);
  const std::vector<Color> gaining = detail::only_gaining(played, gains);
  Stages stages(board, gaining);
  stages.begin(searches.run(board, gaining.empty() ? 1 : 2));
  do {
    stages.search_from_the_end(searches);
  } while (searches.deserve_another_round());

  Review result{.par = stages[0].rest,
                .moves = {},
                .finish = stages.finish(),
                .stop = searches.stop(stages.unproved() == 0)};
  for (std::size_t move = 0, stage = 0; move < played.size(); ++move) {
    const auto& [before, advice, is_borrowed] = stages[stage];
    stage += gains[move] ? 1U : 0U;
    const Estimate after = stages[stage].rest;
    const Estimate lost = gains[move] ? Estimate{std::max(0, after.at_least + 1 - before.at_most),
                                                 std::min(1, after.at_most + 1 - before.at_least)}
                                      : Estimate{1, 1};
    const auto made = static_cast<int>(move + 1);
    const bool has_better = after.at_most + 1 > before.at_most && (!is_borrowed || before.proved());
    result.moves.push_back({played[move],
                            {made + after.at_least, made + after.at_most},
                            lost,
                            has_better ? advice : std::nullopt});
  }
  if (move_limit) {
    judge_limit(result, *move_limit);
  }
  return result;
}

}  // namespace floodit
