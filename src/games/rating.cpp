#include <algorithm>
#include <floodit/generate.hpp>
#include <stdexcept>

#include "board/names.hpp"
#include "search/flood.hpp"

namespace floodit {
namespace {

int greedy_moves(const Board& board) {
  const detail::RegionGraph graph(board);
  detail::Flood flood(graph);
  std::vector<std::size_t> cells_on_frontier(graph.color_count());
  for (std::size_t counted = 1; !flood.solved();) {
    for (; counted < flood.touched().size(); ++counted) {
      const detail::Region region = flood.touched()[counted];
      cells_on_frontier[graph.color(region)] += graph.cell_count(region);
    }
    const auto most = std::max_element(cells_on_frontier.begin(), cells_on_frontier.end());
    *most = 0;
    flood.play(static_cast<Color>(most - cells_on_frontier.begin()));
  }
  return static_cast<int>(flood.moves().size());
}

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
                .greedy = greedy_moves(board),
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
