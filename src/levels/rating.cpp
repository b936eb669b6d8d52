// Filters choose boards for seeds by these ratings, so change nothing that they depend on.
#include "levels/rating.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <queue>
#include <utility>

#include "base/names.hpp"
#include "board/neighbors.hpp"
#include "graph/merges.hpp"

namespace floodit::detail {
namespace {

class GreedyPlayer {
 public:
  explicit GreedyPlayer(const RegionGraph& graph)
      : graph_(graph), touched_(graph.size()), frontier_(graph.color_count()) {}

  [[nodiscard]] int moves() const { return moves_; }
  [[nodiscard]] bool has_flooded(Region region) const { return touched_[region]; }

  /// Floods the region's island from there, and returns the colour that it ends in.
  Color flood_from(Region start) {
    Color last = graph_.color(start);
    touched_[start] = true;
    for (spread({start}); !ranking_.empty();) {
      const auto [cells, inverted] = ranking_.top();
      ranking_.pop();
      if (cells == frontier_[~inverted].cells) {
        last = ~inverted;
        ++moves_;
        spread(std::exchange(frontier_[last], {}).regions);
      }
    }
    return last;
  }

 private:
  struct Frontier {
    std::vector<Region> regions;
    std::size_t cells = 0;
    bool has_grown = false;
  };

  void spread(const std::vector<Region>& flooded) {
    std::vector<Color> grown;
    for (const Region region : flooded) {
      for (const Region neighbor : graph_.neighbors(region)) {
        if (touched_[neighbor]) {
          continue;
        }
        touched_[neighbor] = true;
        Frontier& frontier = frontier_[graph_.color(neighbor)];
        frontier.regions.push_back(neighbor);
        frontier.cells += graph_.cell_count(neighbor);
        if (!std::exchange(frontier.has_grown, true)) {
          grown.push_back(graph_.color(neighbor));
        }
      }
    }
    for (const Color color : grown) {
      frontier_[color].has_grown = false;
      ranking_.emplace(frontier_[color].cells, ~color);
    }
  }

  const RegionGraph& graph_;
  std::vector<bool> touched_;
  std::vector<Frontier> frontier_;
  /// The most cells come first, and of those the first colour. A count that has changed is skipped.
  std::priority_queue<std::pair<std::size_t, Color>> ranking_;
  int moves_ = 0;
};

/// Every region, by the largest flood that one move from it makes, and then by its first cell.
std::vector<Region> by_first_flood(const RegionGraph& graph) {
  std::vector<std::uint32_t> gain(graph.size());
  for_each_merge(graph, [&](const Merge& merge) {
    gain[merge.region] = std::max(gain[merge.region], merge.cells);
  });
  std::vector<Region> regions(graph.size());
  std::iota(regions.begin(), regions.end(), Region{0});
  std::stable_sort(regions.begin(), regions.end(), [&](Region a, Region b) {
    return graph.cell_count(a) + gain[a] > graph.cell_count(b) + gain[b];
  });
  return regions;
}

/// The length of the game that docs/levels.md calls greedy.
int greedy_moves(const Board& board) {
  const RegionGraph graph = RegionGraph::of_all_islands(board);
  GreedyPlayer player(graph);
  std::vector<int> islands_in(board.color_count());
  for (const Region start : board.needs_taps() ? by_first_flood(graph)
                                               : std::vector{graph.region_of(start_cell(board))}) {
    if (!player.has_flooded(start)) {
      ++islands_in[player.flood_from(start)];
    }
  }
  return player.moves() + closing_moves(board, islands_in);
}

}  // namespace

int closing_moves(const Board& board, const std::vector<int>& islands_in) {
  const std::optional<Color> goal = board.rules().goal;
  return std::accumulate(islands_in.begin(), islands_in.end(), 0) -
         (goal ? islands_in[*goal] : *std::max_element(islands_in.begin(), islands_in.end()));
}

Estimate greedy_moves_for(Difficulty difficulty, std::int64_t par) {
  constexpr int percent_for_easy = 125;
  constexpr int percent_for_medium = 135;
  const auto easy = static_cast<int>(percent_for_easy * par / 100);
  const auto medium = static_cast<int>(percent_for_medium * par / 100);
  return difficulty == Difficulty::easy     ? Estimate{0, easy}
         : difficulty == Difficulty::medium ? Estimate{easy + 1, medium}
                                            : Estimate{medium + 1, std::numeric_limits<int>::max()};
}

Rating rating_of(const Board& board, const Result& result) {
  Rating rating{.par = result.optimum(), .greedy = greedy_moves(board), .stop = result.stop};
  if (result.optimal() && !board.rules().free) {
    const Estimate medium = greedy_moves_for(Difficulty::medium, result.length());
    rating.difficulty = rating.greedy < medium.at_least  ? Difficulty::easy
                        : rating.greedy > medium.at_most ? Difficulty::hard
                                                         : Difficulty::medium;
  }
  return rating;
}

void set_score(Rating& rating, const Board& board, double score) {
  constexpr double most_for_easy = 1.5;
  constexpr double most_for_medium = 3;
  rating.score = score;
  if (board.rules().free && rating.par.proved()) {
    rating.difficulty = score <= most_for_easy     ? Difficulty::easy
                        : score <= most_for_medium ? Difficulty::medium
                                                   : Difficulty::hard;
  }
}

}  // namespace floodit::detail

namespace floodit {

std::string_view to_string(Difficulty difficulty) {
  return detail::name_of(difficulty, difficulty_names);
}

Difficulty difficulty_named(std::string_view name) {
  return detail::value_named<Difficulty>(name, difficulty_names, "difficulty");
}

}  // namespace floodit
