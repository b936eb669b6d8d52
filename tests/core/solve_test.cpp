#include "engine/solve.hpp"

#include <gtest/gtest.h>

#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

constexpr std::array algorithms = {Algorithm::automatic, Algorithm::dfs, Algorithm::ida,
                                   Algorithm::astar};

void expect_proved(const Board& board, const Result& result, int optimum) {
  EXPECT_EQ(result.length(), optimum) << show(board);
  EXPECT_EQ(result.lower_bound, optimum) << show(board);
  EXPECT_EQ(result.stop, Stop::proved);
  EXPECT_TRUE(oracle_solves(board, result.moves)) << show(board);
}

TEST(Oracle, KnowsBoardsSolvedByHand) {
  EXPECT_EQ(oracle_optimum(Board(1, 1, {3})), 0);
  EXPECT_EQ(oracle_optimum(Board(2, 2, {0, 1, 1, 0})), 2);
  EXPECT_EQ(oracle_optimum(Board(1, 5, {0, 1, 0, 1, 0})), 4);
  Board from_the_middle(1, 5, {0, 1, 0, 1, 0});
  from_the_middle.set_start({0, 2});
  EXPECT_EQ(oracle_optimum(from_the_middle), 2);
  EXPECT_FALSE(oracle_solves(from_the_middle, {1}));
}

TEST(Solve, EveryAlgorithmAndInstructionSetAgreesWithTheOracle) {
  Boards boards(1);
  for (int count = 0; count < sampled(4000) && !HasFailure(); ++count) {
    const Board board = boards.small();
    const int optimum = oracle_optimum(board);
    for (const Algorithm algorithm : algorithms) {
      for (const auto set : instruction_sets()) {
        expect_proved(board,
                      solve_on(set, board, {.algorithm = algorithm, .time_limit = std::nullopt}),
                      optimum);
      }
    }
  }
}

TEST(Solve, AgreesWithTheOracleOnOtherNeighborsWallsAndGraphs) {
  Boards boards(9);
  int unplayable = 0;
  for (int count = 0; count < sampled(3000) && !HasFailure(); ++count) {
    const Board board = boards.varied(boards.small());
    const int optimum = board.at(board.start()) == wall ? -1 : oracle_optimum(board);
    if (optimum < 0) {
      EXPECT_THROW(static_cast<void>(solve(board)), std::invalid_argument) << show(board);
      ++unplayable;
      continue;
    }
    for (const Algorithm algorithm : algorithms) {
      Result result = solve(board, {.algorithm = algorithm, .time_limit = std::nullopt});
      expect_proved(board, result, optimum);
      result.moves.resize(result.moves.size() / 2);
      EXPECT_EQ(verify(board, result.moves).solved(), optimum == 0);
      EXPECT_EQ(solve(play(board, result.moves)).length(), optimum - result.length());
    }
  }
  EXPECT_GT(unplayable, sampled(20));
}

TEST(Solve, AStarStopsAtTheMemoryLimit) {
  const Board board = Boards(2).random(20, 20, 6);
  const Result result =
      solve(board,
            {.algorithm = Algorithm::astar, .time_limit = std::nullopt, .memory_limit = 1U << 20U});
  EXPECT_EQ(result.stop, Stop::memory);
  EXPECT_TRUE(oracle_solves(board, result.moves));
  EXPECT_LE(result.lower_bound, solve(board, unlimited()).length());
}

TEST(Solve, AgreesWithIdaBeyondTheOracle) {
  Boards boards(3);
  for (int count = 0; count < sampled(40); ++count) {
    const Board board = boards.with_any_start(boards.random(7, 7, boards.between(4, 6)));
    const int optimum =
        solve(board, {.algorithm = Algorithm::ida, .time_limit = std::nullopt}).length();
    expect_proved(board, solve(board, unlimited()), optimum);
  }
}

TEST(Solve, DecidesMaxMovesAsTheOracleDoes) {
  Boards boards(4);
  for (int count = 0; count < sampled(500) && !HasFailure(); ++count) {
    const Board board = boards.small();
    const int optimum = oracle_optimum(board);
    const int asked = std::max(0, optimum + boards.between(-2, 2));
    for (const Algorithm algorithm : algorithms) {
      const Result result =
          solve(board, {.algorithm = algorithm, .time_limit = std::nullopt, .max_moves = asked});
      EXPECT_EQ(result.solvable_in(asked), asked >= optimum) << show(board);
      EXPECT_LE(result.lower_bound, optimum);
      EXPECT_EQ(result.stop, result.optimal() ? Stop::proved : Stop::decided);
      EXPECT_TRUE(oracle_solves(board, result.moves));
    }
  }
}

template <class Place>
Board rearranged(const Board& board, int rows, int columns, Place place, Color color_offset) {
  std::vector<Color> cells(board.cells().size());
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      const Position to = place(Position{row, column});
      const int cell = to.row * columns + to.column;
      cells[static_cast<std::size_t>(cell)] = (board.at({row, column}) * 7 + color_offset) % 31;
    }
  }
  Board result(rows, columns, cells);
  result.set_start(place(board.start()));
  return result;
}

TEST(Solve, RenamingTransposingAndMirroringKeepTheOptimum) {
  Boards boards(6);
  for (Color count = 0; count < 150; ++count) {
    const int rows = boards.between(1, 15);
    const int columns = boards.between(1, 15);
    const Board board = boards.with_any_start(boards.random(rows, columns, boards.between(2, 8)));
    const int optimum = solve(board, unlimited()).length();
    for (const Board& twin : {
             rearranged(
                 board, rows, columns, [](Position at) { return at; }, count),
             rearranged(
                 board, columns, rows,
                 [](Position at) {
                   return Position{at.column, at.row};
                 },
                 0),
             rearranged(
                 board, rows, columns,
                 [&](Position at) {
                   return Position{at.row, columns - 1 - at.column};
                 },
                 0),
         }) {
      expect_proved(twin, solve(twin, unlimited()), optimum);
    }
  }
}

TEST(Solve, ProvesBoardsTooLargeForTheExactSearchWhenTheBoundsMeet) {
  const Board distinct = Boards::all_distinct(80, 80);
  EXPECT_EQ(solve(distinct, unlimited()).lower_bound, 80 * 80 - 1);
  std::vector<Color> checkered(std::size_t{301} * 301);
  for (std::size_t cell = 0; cell < checkered.size(); ++cell) {
    checkered[cell] = cell % 2;
  }
  const Result square = solve(Board(301, 301, checkered), unlimited());
  EXPECT_TRUE(square.optimal());
  EXPECT_EQ(square.length(), 600);
  for (const Algorithm algorithm : algorithms) {
    const Result row =
        solve(Board(1, 301 * 301, checkered), {.algorithm = algorithm, .max_moves = 301 * 301});
    EXPECT_EQ(row.length(), 301 * 301 - 1);
  }
}

TEST(Solve, RefusesBadOptions) {
  const Board board(1, 2, {0, 1});
  EXPECT_THROW(static_cast<void>(solve(board, {.time_limit = -1.0})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(solve(board, {.max_moves = -1})), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(solve(board, {.threads = 0})), std::invalid_argument);
}

}  // namespace
}  // namespace floodit::test
