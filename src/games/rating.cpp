#include <floodit/generate.hpp>

#include "board/names.hpp"
#include "games/greedy_player.hpp"

namespace floodit {
namespace {

/// Filters choose boards for seeds, so these percentages are promised for good too.
Difficulty difficulty_of(std::int64_t greedy, std::int64_t par) {
  constexpr int most_for_easy = 125;
  constexpr int most_for_medium = 135;
  if (100 * greedy <= most_for_easy * par) {
    return Difficulty::easy;
  }
  return 100 * greedy <= most_for_medium * par ? Difficulty::medium : Difficulty::hard;
}

}  // namespace

Rating rate(const Board& board, const Options& options) {
  const Result result = solve(board, options);
  Rating rating{.par = {result.lower_bound, result.length()},
                .greedy = detail::greedy_moves(board),
                .stop = result.stop};
  if (result.optimal()) {
    rating.difficulty = difficulty_of(rating.greedy, result.length());
  }
  return rating;
}

std::string_view to_string(Difficulty difficulty) {
  return detail::name_of(difficulty, difficulty_names);
}

Difficulty difficulty_named(std::string_view name) {
  return detail::value_named<Difficulty>(name, difficulty_names, "difficulty");
}

}  // namespace floodit
