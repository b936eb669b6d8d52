#pragma once

#include <algorithm>
#include <limits>

#include "search/layers/layered_search.hpp"
#include "search/traffic/player.hpp"
#include "support.hpp"

namespace floodit::test {

inline Board with_rules(Board board, const Rules& rules) {
  board.set_rules(rules);
  return board;
}

/// A goal, the best start or both. Now and then the goal is a further colour, on no cell.
inline Board with_fixed_rules(Board board, Boards& boards) {
  const int kind = boards.between(0, 2);
  const auto goal = static_cast<Color>(boards.between(0, static_cast<int>(board.color_count())));
  if (goal == board.color_count()) {
    std::vector<std::string> names;
    for (Color color = 0; color <= goal; ++color) {
      names.push_back(std::to_string(color));
    }
    Board wider = board.is_graph() ? Board::graph(board.cells(), board.edges(), names)
                                   : Board(board.rows(), board.columns(), board.cells(), names);
    if (!board.is_graph()) {
      wider.set_neighbors(board.neighbors(), board.wraps());
    }
    wider.set_start(board.start());
    board = wider;
  }
  board.set_rules({.goal = kind == 0 ? std::nullopt : std::optional(goal), .best_start = kind < 2});
  return board;
}

/// Playable, and within the oracle's reach from every start.
inline Board small_with_fixed_rules(Boards& boards) {
  for (;;) {
    Board board = boards.between(0, 1) == 0 ? boards.small() : boards.varied(boards.small());
    board = with_fixed_rules(board, boards);
    if (Boards::is_playable(board) &&
        board.cells().size() * board.color_count() <= (board.rules().best_start ? 75U : 150U)) {
      return board;
    }
  }
}

/// The best start's optimum, by one search for each cell.
inline int least_over_starts(Board board) {
  board.set_rules({.goal = board.rules().goal});
  int least = std::numeric_limits<int>::max();
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (board.at({row, column}) != wall) {
        board.set_start({row, column});
        while (least > 0) {
          const Result result = solve(board, {.time_limit = std::nullopt, .max_moves = least - 1});
          if (result.length() >= least) {
            break;
          }
          least = result.length();
        }
      }
    }
  }
  return least;
}

struct LayeredAnswer {
  int bound = 0;
  detail::Region start = 0;
  std::uint32_t start_cell = 0;
  std::vector<Color> moves;
  std::string proof;
};

/// The layered search alone, on any board.
inline LayeredAnswer answer_by_layers(const Board& board) {
  LayeredAnswer found;
  const detail::RegionGraph graph(board);
  const detail::ProofLog::Sink sink = [&](std::string_view text) { found.proof += text; };
  detail::ProofLog log(board, graph, sink);
  detail::layers::LayerLog layer_log(log);
  detail::layers::LayeredSearch search(graph);
  detail::layers::Meter meter([](std::uint64_t /*work*/) { return true; });
  search.run({.log = &layer_log}, meter);
  found.bound = search.lower_bound();
  found.start = search.start();
  found.start_cell = graph.first_cell(found.start);
  found.moves = complete_answer(graph, search.other_moves(), found.start);
  layer_log.conclude(found.bound);
  log.finish();
  return found;
}

inline std::string show_with_rules(const Board& board) {
  const Rules& rules = board.rules();
  return (rules.best_start ? "best start, " : "") +
         (rules.goal ? "goal " + std::to_string(*rules.goal) + ", " : "") + show(board);
}

}  // namespace floodit::test
