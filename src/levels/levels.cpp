#include <algorithm>
#include <chrono>
#include <floodit/batch.hpp>
#include <floodit/generate.hpp>
#include <string>

#include "base/remark.hpp"
#include "levels/fit.hpp"
#include "levels/series.hpp"

namespace floodit {
namespace {

using detail::Attempt;

/// Yes-or-no searches turn most boards away far sooner than proving their par would.
bool misses_par(const Board& board, Estimate wanted, Options options) {
  options.max_moves = wanted.at_most;
  Result result = solve(board, options);
  if (result.stop != Stop::interrupted && !result.optimal() && result.length() >= wanted.at_least &&
      result.lower_bound < wanted.at_least) {
    options.max_moves = wanted.at_least - 1;
    result = solve(board, options);
  }
  return result.lower_bound > wanted.at_most || result.length() < wanted.at_least;
}

/// Board `number` of the series with its rating, unless it is proved not to fit.
Attempt candidate(const Series& series, std::uint64_t number, const Options& options) {
  if (series.climb) {
    return detail::climb(series, number, options);
  }
  Board board = draw_board(series, number);
  const std::optional<Rating> rating = rate_if_fitting(board, series.filter, options);
  return {rating ? std::optional(Level{std::move(board), number, *rating}) : std::nullopt};
}

/// Judges candidates in the order of their numbers, and knows when to give up.
class Judge {
 public:
  explicit Judge(const LevelFilter& filter) : filter_(filter) {}

  bool accepts(const Attempt& attempt, const Options& options) {
    using detail::advice;
    using detail::mention;
    const std::optional<Level>& level = attempt.level;
    if (level && (level->rating.stop == Stop::proved || filter_.wants_all())) {
      unfit_ = 0;
      since_ = Clock::now();
      return true;
    }
    if (options.cancelled && options.cancelled()) {
      throw NoLevel("the search for a level was cancelled");
    }
    if (!attempt.failure.empty()) {
      throw Remarked<NoLevel>(attempt.failure);
    }
    if (level) {
      const std::string unknown =
          level->rating.par.proved() ? "score or answers were not counted" : "par was not proved";
      throw Remarked<NoLevel>({{"a board's " + unknown + " within the limits; raise "},
                               detail::limit_advice(level->rating.stop)});
    }
    const std::chrono::duration<double> spent = Clock::now() - since_;
    const bool out_of_time = options.time_limit && spent.count() > *options.time_limit;
    if (++unfit_ < most_unfit_boards && !out_of_time) {
      return false;
    }
    Remark remark = {{"no board had the"}};
    for (const auto& [is_set, wish] : {std::pair(filter_.par.has_value(), "par"),
                                       std::pair(filter_.difficulty.has_value(), "difficulty"),
                                       std::pair(filter_.score.has_value(), "score"),
                                       std::pair(filter_.solutions.has_value(), "solutions")}) {
      if (is_set) {
        remark.insert(remark.end(), {{remark.size() > 1 ? " and " : " "}, mention(wish, wish)});
      }
    }
    remark.insert(remark.end(), {{" asked for, of " + std::to_string(unfit_) +
                                  " tried; ask for less, change the "},
                                 mention("size", "rows"),
                                 {" or "},
                                 mention("colours", "colors"),
                                 {", or use "},
                                 advice("climb", "true")});
    if (out_of_time) {
      remark.insert(remark.end(), {{", or raise "}, advice("time_limit")});
    }
    throw Remarked<NoLevel>(remark);
  }

 private:
  using Clock = std::chrono::steady_clock;

  const LevelFilter& filter_;
  std::size_t unfit_ = 0;
  Clock::time_point since_ = Clock::now();
};

}  // namespace

Puzzle Level::puzzle(std::optional<int> slack) const {
  const int length = rating.par.at_most;
  return {.board = board,
          .known_optimum = rating.par.proved() ? std::optional(length) : std::nullopt,
          .move_limit = slack ? std::optional(length + *slack) : std::nullopt};
}

void LevelFilter::require_possible(const Board& board) const {
  constexpr int most_solutions = 1'000'000'000;
  // Every cell but one may take a move, and reaching a goal one more.
  const std::vector<Color>& cells = board.cells();
  const auto walls = static_cast<int>(std::count(cells.begin(), cells.end(), wall));
  const int most = static_cast<int>(cells.size()) - walls - (board.rules().goal ? 0 : 1);
  for (const auto& [is_sound, wish] :
       {std::pair(!par || par->at_least <= par->at_most, "par"),
        std::pair(!score || score->first <= score->second, "score"),
        std::pair(!solutions || solutions->at_least <= solutions->at_most, "solutions")}) {
    if (!is_sound) {
      throw detail::Refusal(
          {{"the range of the "}, detail::mention(wish, wish), {" must go from low to high"}});
    }
  }
  if (solutions && (solutions->at_most < 1 || solutions->at_most > most_solutions)) {
    throw detail::Refusal({{"the range of the "},
                           detail::mention("solutions", "solutions"),
                           {" must end from 1 to " + std::to_string(most_solutions)}});
  }
  if (par && (par->at_least > most || par->at_most < 1)) {
    throw detail::Refusal({{"no board of this size has that "},
                           detail::mention("par", "par"),
                           {": it is always from 1 to " + std::to_string(most)}});
  }
}

std::optional<Rating> rate_if_fitting(const Board& board, const LevelFilter& filter,
                                      const Options& options) {
  if (filter.par && misses_par(board, *filter.par, options)) {
    return std::nullopt;
  }
  detail::Fitter fitter(filter, options);
  const detail::Fit fit = fitter.measure(board, solve(board, options));
  return fit.misses() ? std::nullopt : std::optional(fitter.completed(board, fit.rating));
}

Rating rate(const Board& board, const Options& options) {
  return rate_if_fitting(board, {}, options).value();
}

Level next_level(const Series& series, std::uint64_t after, const Options& options) {
  for (Judge judge(series.filter);;) {
    Attempt attempt = candidate(series, ++after, options);
    if (judge.accepts(attempt, options)) {
      return std::move(*attempt.level);
    }
  }
}

void find_levels(const Series& series, std::uint64_t after, std::size_t count,
                 const std::function<bool(const Level&)>& on_level, const Options& options) {
  Judge judge(series.filter);
  std::size_t found = 0;
  const auto wants_more = [&](const Attempt& attempt, const Options& used) {
    return !judge.accepts(attempt, used) ||
           (on_level(*attempt.level) && ++found < count && !(used.cancelled && used.cancelled()));
  };
  std::uint64_t number = after;
  // WebAssembly has no threads to run a batch on.
  if (options.threads == 1 || count == 0) {
    while (count > 0 && wants_more(candidate(series, ++number, options), options)) {
    }
    return;
  }
  const std::size_t bytes = sizeof(Color) * draw_board(series, 0).cells().size();
  const auto next = [&]() -> std::optional<Batch::Job> {
    if ((series.filter.wants_all() || series.climb) && number - after == count) {
      return std::nullopt;
    }
    const auto work = [&, own = ++number](const Options& share) -> Batch::Done {
      return {[&, share, attempt = candidate(series, own, share)] {
                return wants_more(attempt, share);
              },
              bytes};
    };
    return Batch::Job{work, bytes};
  };
  run_batch({next}, options);
}

}  // namespace floodit
