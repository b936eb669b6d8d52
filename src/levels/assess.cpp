#include <algorithm>
#include <floodit/assess.hpp>

#include "base/remark.hpp"
#include "levels/counting.hpp"
#include "levels/playtest.hpp"
#include "levels/rating.hpp"

namespace floodit {

Assessment assess(const Board& board, const Options& options, int max_solutions) {
  if (max_solutions < 1) {
    throw detail::Refusal({detail::advice("max_solutions"), {" must be 1 or more"}});
  }
  board.require_playable();
  detail::Searches searches(detail::with_room_to_count(options));
  // The games come first, as a par that cannot be proved takes all the time that is left.
  const std::vector<int> lengths = detail::simulate_games(board, options);
  const Result best = searches.run(board, 1);
  Assessment assessment{.rating = detail::rating_of(board, best), .stop = best.stop};
  if (best.optimal()) {
    const detail::Count count =
        detail::count_answers(board, best.taps, std::int64_t{max_solutions} + 1, searches);
    assessment.solutions =
        static_cast<int>(std::clamp<std::int64_t>(count.answers, 1, max_solutions));
    assessment.all_solutions = count.stop == Stop::proved && count.answers <= max_solutions;
    assessment.stop = count.stop;
  }
  if (!lengths.empty()) {
    assessment.playtest = detail::playtest_of(lengths, best.length());
    detail::set_score(assessment.rating, board, assessment.playtest->score);
  } else if (assessment.stop == Stop::proved) {
    assessment.stop = detail::why_unplayed(options);
  }
  return assessment;
}

Assessment assess(const Game& game, const Options& options, int max_solutions) {
  Assessment assessment = assess(game.position(), options, max_solutions);
  if (const std::optional<int> limit = game.move_limit(); limit && assessment.playtest) {
    const int allowed = std::max(0, *limit - static_cast<int>(game.taps().size()));
    const int least = std::min(assessment.rating.par.at_most, allowed);
    int spare = 2;
    for (int& star : assessment.playtest->stars) {
      star = std::max(least, std::min(star, allowed - spare--));
    }
  }
  return assessment;
}

}  // namespace floodit
