#include <chrono>
#include <floodit/generate.hpp>
#include <string>

namespace floodit {
namespace {

/// Yes-or-no searches turn most boards away far sooner than proving their par would.
bool misses_par(const Board& board, Estimate wanted, Options options) {
  options.max_moves = wanted.at_most;
  Result result = solve(board, options);
  if (!result.optimal() && result.length() >= wanted.at_least &&
      result.lower_bound < wanted.at_least) {
    options.max_moves = wanted.at_least - 1;
    result = solve(board, options);
  }
  return result.lower_bound > wanted.at_most || result.length() < wanted.at_least;
}

}  // namespace

void LevelFilter::require_possible(const Board& board) const {
  const int most = static_cast<int>(board.cells().size()) - 1;
  if (par && par->at_least > par->at_most) {
    throw std::invalid_argument("the range of the par must go from low to high");
  }
  if (par && (par->at_least > most || par->at_most < 1)) {
    throw std::invalid_argument("no board of this size has that par: it is always from 1 to " +
                                std::to_string(most));
  }
}

std::optional<Rating> rate_if_fitting(const Board& board, const LevelFilter& filter,
                                      const Options& options) {
  if (filter.par && misses_par(board, *filter.par, options)) {
    return std::nullopt;
  }
  const Rating rating = rate(board, options);
  const Estimate wanted = filter.par.value_or(rating.par);
  if (rating.par.at_least > wanted.at_most || rating.par.at_most < wanted.at_least ||
      (rating.difficulty && filter.difficulty && rating.difficulty != filter.difficulty)) {
    return std::nullopt;
  }
  return rating;
}

Level next_level(const Series& series, std::uint64_t after, const Options& options) {
  const auto began = std::chrono::steady_clock::now();
  for (std::size_t tried = 1;; ++tried) {
    Board board = random_board(series.recipe, after + tried);
    lay_out(board, series.layout);
    series.filter.require_possible(board);
    const std::optional<Rating> rating = rate_if_fitting(board, series.filter, options);
    if (rating && (rating->par.proved() || series.filter.wants_all())) {
      return {std::move(board), after + tried, *rating};
    }
    if (options.cancelled && options.cancelled()) {
      throw NoLevel("the search for a level was cancelled");
    }
    if (rating) {
      throw NoLevel("a board's par was not proved within the limits; raise them");
    }
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - began;
    if (tried == most_unfit_boards || (options.time_limit && spent.count() > *options.time_limit)) {
      throw NoLevel("no board had the par and difficulty asked for, of " + std::to_string(tried) +
                    " tried; widen them, or change the size or colours");
    }
  }
}

}  // namespace floodit
