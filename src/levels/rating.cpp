#include "levels/rating.hpp"

#include <algorithm>

#include "base/names.hpp"
#include "levels/greedy_player.hpp"

namespace floodit {
namespace {

/// The greedy player's moves that make a board of that par medium.
/// Filters choose boards for seeds, so these percentages are promised for good too.
Estimate medium_moves(std::int64_t par) {
  constexpr int most_for_easy = 125;
  constexpr int most_for_medium = 135;
  return {static_cast<int>(most_for_easy * par / 100) + 1,
          static_cast<int>(most_for_medium * par / 100)};
}

}  // namespace

Rating detail::rating_of(const Board& board, const Result& result) {
  Rating rating{.par = {result.lower_bound, result.length()},
                .greedy = greedy_moves(board),
                .stop = result.stop};
  if (result.optimal()) {
    const Estimate medium = medium_moves(result.length());
    rating.difficulty = rating.greedy < medium.at_least  ? Difficulty::easy
                        : rating.greedy > medium.at_most ? Difficulty::hard
                                                         : Difficulty::medium;
  }
  return rating;
}

int detail::moves_from_difficulty(int greedy, int par, Difficulty wanted) {
  const Estimate medium = medium_moves(par);
  if (wanted == Difficulty::medium) {
    return std::max({0, medium.at_least - greedy, greedy - medium.at_most});
  }
  return std::max(
      0, wanted == Difficulty::easy ? greedy + 1 - medium.at_least : medium.at_most + 1 - greedy);
}

Rating rate(const Board& board, const Options& options) {
  return detail::rating_of(board, solve(board, options));
}

std::string_view to_string(Difficulty difficulty) {
  return detail::name_of(difficulty, difficulty_names);
}

Difficulty difficulty_named(std::string_view name) {
  return detail::value_named<Difficulty>(name, difficulty_names, "difficulty");
}

}  // namespace floodit
