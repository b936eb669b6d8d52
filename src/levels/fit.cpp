// Filters choose boards for seeds by these measures, so change nothing that they depend on.
#include "levels/fit.hpp"

#include <algorithm>

#include "levels/counting.hpp"
#include "levels/playtest.hpp"
#include "levels/rating.hpp"

namespace floodit::detail {

Fitter::Fitter(const LevelFilter& filter, const Options& options)
    : filter_(filter),
      options_(options),
      searches_(filter.solutions ? with_room_to_count(options) : options) {}

Fit Fitter::measure(const Board& board, const Result& result, int most_answers) {
  Fit fit{rating_of(board, result)};
  auto& [par_miss, difficulty_miss, score_miss, answers_miss] = fit.miss;
  Rating& rating = fit.rating;
  par_miss = distance_between(rating.par, filter_.par.value_or(rating.par));
  const auto is_next = [&](const auto& wish) {
    return wish && rating.stop == Stop::proved && !fit.misses();
  };
  if (is_next(filter_.difficulty)) {
    difficulty_miss = distance_between({rating.greedy, rating.greedy},
                                       greedy_moves_for(*filter_.difficulty, result.length()));
  }
  if (is_next(filter_.score)) {
    if (add_score(board, rating)) {
      const auto [lowest, highest] = *filter_.score;
      score_miss = std::max({0.0, lowest - *rating.score, *rating.score - highest});
    } else {
      rating.stop = why_unplayed(options_);
    }
  }
  if (is_next(filter_.solutions)) {
    const std::int64_t enough =
        std::int64_t{std::max(filter_.solutions->at_most, most_answers)} + 1;
    const Count count = count_answers(board, result.taps, enough, searches_);
    rating.stop = count.stop;
    if (count.stop == Stop::proved) {
      rating.solutions = static_cast<int>(std::min(count.answers, enough));
      answers_miss = distance_between({*rating.solutions, *rating.solutions}, *filter_.solutions);
    }
  }
  return fit;
}

Rating Fitter::completed(const Board& board, Rating rating) const {
  if (board.rules().free && rating.stop == Stop::proved && !rating.score) {
    add_score(board, rating);
  }
  return rating;
}

bool Fitter::add_score(const Board& board, Rating& rating) const {
  const std::vector<int> lengths = simulate_games(board, options_);
  if (!lengths.empty()) {
    set_score(rating, board, playtest_of(lengths, rating.par.at_most).score);
  }
  return !lengths.empty();
}

}  // namespace floodit::detail
