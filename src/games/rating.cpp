#include <algorithm>
#include <floodit/generate.hpp>
#include <queue>
#include <stdexcept>
#include <utility>

#include "board/names.hpp"
#include "search/flood.hpp"

namespace floodit {
namespace {

int greedy_moves(const Board& board) {
  const detail::RegionGraph graph(board);
  detail::Flood flood(graph);
  std::vector<std::size_t> cells_on_frontier(graph.color_count());
  // The most cells come first, and of those the first colour. A count that has changed is skipped.
  std::priority_queue<std::pair<std::size_t, Color>> ranking;
  std::vector<Color> grown;
  std::vector<bool> has_grown(graph.color_count());
  for (std::size_t counted = 1; !flood.solved(); grown.clear()) {
    for (; counted < flood.touched().size(); ++counted) {
      const detail::Region region = flood.touched()[counted];
      const Color color = graph.color(region);
      cells_on_frontier[color] += graph.cell_count(region);
      if (!has_grown[color]) {
        has_grown[color] = true;
        grown.push_back(color);
      }
    }
    for (const Color color : grown) {
      has_grown[color] = false;
      ranking.emplace(cells_on_frontier[color], ~color);
    }
    while (ranking.top().first != cells_on_frontier[~ranking.top().second]) {
      ranking.pop();
    }
    const Color best = ~ranking.top().second;
    cells_on_frontier[best] = 0;
    flood.play(best);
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
