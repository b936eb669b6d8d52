#include <algorithm>
#include <chrono>
#include <floodit/assess.hpp>

#include "base/remark.hpp"
#include "levels/counting.hpp"
#include "levels/playtest.hpp"
#include "levels/rating.hpp"

namespace floodit {
namespace {

/// The games come first, as a par that cannot be proved takes all the time that is left. Like the
/// first answer, they are completed even with no time, unless the board is huge.
std::vector<int> games_in_time(const Board& board, const Options& options) {
  constexpr double least_seconds = 2;
  const auto began = std::chrono::steady_clock::now();
  return detail::simulate_games(board, [&] {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    return !(options.cancelled && options.cancelled()) &&
           (!options.time_limit ||
            spent.count() < std::max(least_seconds, *options.time_limit / 2));
  });
}

}  // namespace

Assessment assess(const Board& board, const Options& options, int max_solutions) {
  if (max_solutions < 1) {
    throw detail::Refusal({detail::advice("max_solutions"), {" must be 1 or more"}});
  }
  board.require_playable();
  // One half is for the positions that counting remembers.
  Options halved = options;
  halved.memory_limit /= 2;
  detail::Searches searches(halved);
  const std::vector<int> lengths = games_in_time(board, options);
  const Result best = searches.run(board, 1);
  Assessment assessment{.rating = detail::rating_of(board, best), .stop = best.stop};
  if (best.optimal()) {
    const detail::Count count = detail::count_answers(
        board, best.taps, std::int64_t{max_solutions} + 1, searches, halved.memory_limit);
    assessment.solutions =
        static_cast<int>(std::clamp<std::int64_t>(count.answers, 1, max_solutions));
    assessment.all_solutions = count.stop == Stop::proved && count.answers <= max_solutions;
    assessment.stop = count.stop;
  }
  if (!lengths.empty()) {
    assessment.playtest = detail::playtest_of(lengths, best.length());
  } else if (assessment.stop == Stop::proved) {
    assessment.stop = options.cancelled && options.cancelled() ? Stop::interrupted : Stop::time;
  }
  return assessment;
}

}  // namespace floodit
