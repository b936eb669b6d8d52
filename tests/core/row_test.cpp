#include <gmock/gmock.h>

#include "certificates.hpp"
#include "fixed_rules.hpp"
#include "free_boards.hpp"
#include "oracles/free_oracle.hpp"
#include "oracles/oracle.hpp"
#include "search/proof_heading.hpp"
#include "search/row/row_solver.hpp"

namespace floodit::test {
namespace {

using detail::RowSolver;

/// The answer, the optimum and the checker's bound, for a row of any length.
void expect_row_takes(const Board& board, int optimum) {
  const detail::RegionGraph graph(board);
  const auto [is_free, goal] = std::pair(board.rules().free, board.rules().goal);
  const RowSolver row =
      RowSolver::solve(graph, is_free ? RowSolver::Game::free : RowSolver::Game::one_flood, [] {
        return true;
      }).value();
  std::vector<Tap> taps;
  for (const auto [region, color] : row.answer(goal)) {
    taps.push_back({{0, static_cast<int>(graph.first_cell(region))}, color});
  }
  if (goal && taps.back().color != *goal) {
    taps.push_back({taps.back().cell, *goal});
  }
  EXPECT_EQ(goal ? row.optima(graph.color_count())[*goal] : row.optimum(), optimum)
      << show_with_rules(board);
  EXPECT_EQ(std::ssize(taps), optimum) << show_with_rules(board);
  EXPECT_TRUE(oracle_solves_by_taps(board, taps)) << show_with_rules(board);
  const std::string claim = replaced(detail::proof_heading(board), "proof 3", "proof 4") +
                            (is_free ? "row 0\n" : "row\n");
  EXPECT_EQ(certified(board, claim + "bound " + std::to_string(optimum) + "\nend\n"), optimum);
  EXPECT_EQ(certified(board, claim + "bound " + std::to_string(optimum + 1) + "\nend\n"), -1);
}

std::optional<Color> any_goal(const Board& board, Boards& boards) {
  const auto goal = static_cast<Color>(boards.between(0, static_cast<int>(board.color_count())));
  return goal < board.color_count() ? std::optional(goal) : std::nullopt;
}

TEST(Row, AgreesWithBruteForceInBothGames) {
  FreeBoards boards(171);
  for (int count = 0; count < sampled(600) && !HasFailure(); ++count) {
    const Board row = boards.path(boards.between(2, count % 2 == 0 ? 9 : 20), boards.between(2, 5));
    const Board board = with_rules(
        row, {.free = count % 2 == 0, .goal = any_goal(row, boards), .best_start = count % 2 == 1});
    expect_row_takes(board, oracle_optimum(board));
  }
}

TEST(Row, AgreesWithTheRecurrenceOnLongerRows) {
  FreeBoards boards(172);
  for (int count = 0; count < sampled(60) && !HasFailure(); ++count) {
    const Board row = boards.path(boards.between(20, 70), boards.between(3, 12));
    const std::vector<int> optima = optima_of_path(row);
    for (Color goal = 0; goal < optima.size(); ++goal) {
      expect_row_takes(with_rules(row, {.free = true, .goal = goal}), optima[goal]);
    }
  }
}

TEST(Row, LongOnesAreProvedWithNoSearch) {
  FreeBoards boards(173);
  for (int count = 0; count < 8; ++count) {
    const Board row = boards.random(1, 600, count % 4 < 2 ? 4 : 300);
    const Board board = with_rules(
        row, {.free = count % 2 == 0, .goal = any_goal(row, boards), .best_start = count % 2 == 1});
    const Result result = solve(board, unlimited());
    EXPECT_TRUE(result.optimal());
    EXPECT_EQ(result.counters.proof_states, 0);
    const std::string proof = proof_of(board);
    EXPECT_THAT(proof, testing::StartsWith("floodit-proof 4"));
    EXPECT_EQ(certified(board, proof), result.length());
    for (const int poll : {1, 30, 300}) {
      const CutShort cut(board, poll);
      EXPECT_EQ(certified(board, cut.proof.str()), cut.result.lower_bound);
    }
  }
}

TEST(Row, RowsThatAreIslandsAgreeOnAColour) {
  FreeBoards boards(174);
  for (int count = 0; count < sampled(20); ++count) {
    std::vector<Color> cells;
    std::vector<int> totals(4);
    for (int island = 0; island < 3; ++island) {
      const Board row = boards.path(40, 4);
      const std::vector<int> optima = optima_of_path(row);
      std::transform(optima.begin(), optima.end(), totals.begin(), totals.begin(), std::plus());
      cells.insert(cells.end(), row.cells().begin(), row.cells().end());
      cells.push_back(wall);
    }
    const Board board = with_rules({1, static_cast<int>(cells.size()), cells}, {.free = true});
    const int optimum = *std::min_element(totals.begin(), totals.end());
    EXPECT_EQ(solve(board, unlimited()).length(), optimum);
    EXPECT_EQ(certified(board, proof_of(board)), optimum);
  }
}

TEST(Row, NoOtherShapeIsTakenForOne) {
  Board ring = Boards::all_distinct(1, 30);
  ring.set_neighbors(Neighbors::four, true);
  for (const Board& shape : {ring, Boards::all_distinct(2, 15)}) {
    for (const bool is_free : {false, true}) {
      const Board board = with_rules(shape, {.free = is_free, .best_start = !is_free});
      EXPECT_FALSE(RowSolver::suits(detail::RegionGraph(board), 1U << 30U));
      const std::string claim = detail::proof_heading(board) + (is_free ? "row 0\n" : "row\n");
      EXPECT_THAT(rejection(board, claim + "bound 29\nend\n"), testing::HasSubstr("not in a row"));
    }
  }
}

}  // namespace
}  // namespace floodit::test
