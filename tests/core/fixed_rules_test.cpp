// The fixed game with a goal, and from the best start.
#include "fixed_rules.hpp"

#include <gtest/gtest.h>

#include "certificates.hpp"
#include "engine/solve.hpp"
#include "engine/team.hpp"
#include "oracles/oracle.hpp"
#include "search/beam/beam.hpp"
#include "search/exact/prover.hpp"
#include "search/starts/center.hpp"
#include "search/starts/starts.hpp"
#include "search/traffic/player.hpp"

namespace floodit::test {
namespace {

Board started_at(Board board, std::uint32_t cell) {
  board.set_rules({.goal = board.rules().goal});
  board.set_start(
      {static_cast<int>(cell) / board.columns(), static_cast<int>(cell) % board.columns()});
  return board;
}

TEST(FixedRules, EveryAlgorithmFindsTheOraclesOptimum) {
  Boards boards(141);
  const auto sets = instruction_sets();
  for (std::size_t count = 0; count < 2000; ++count) {
    const Board board = small_with_fixed_rules(boards);
    const int optimum = oracle_optimum(board);
    for (const Algorithm algorithm :
         {Algorithm::automatic, Algorithm::dfs, Algorithm::ida, Algorithm::astar}) {
      const Result result = detail::solve_on(sets[count % sets.size()], board,
                                             {.algorithm = algorithm, .time_limit = std::nullopt});
      ASSERT_EQ(result.length(), optimum) << show_with_rules(board);
      ASSERT_EQ(result.stop, Stop::proved);
      ASSERT_TRUE(oracle_solves_by_taps(board, result.taps)) << show_with_rules(board);
      ASSERT_EQ(colors_of(result.taps), result.moves);
      for (const Tap& tap : result.taps) {
        ASSERT_EQ(tap.cell, board.rules().best_start ? result.taps[0].cell : board.start());
      }
    }
    ASSERT_EQ(certified(board, proof_of(board)), optimum) << show_with_rules(board);
  }
}

TEST(FixedRules, LayersAloneFindAndCertifyTheOraclesOptimum) {
  Boards boards(140);
  for (int count = 0; count < sampled(1000); ++count) {
    const Board board = small_with_fixed_rules(boards);
    const int optimum = oracle_optimum(board);
    const LayeredAnswer found = answer_by_layers(board);
    ASSERT_EQ(certified(board, found.proof), found.bound) << show_with_rules(board);
    ASSERT_LE(found.bound, optimum) << show_with_rules(board);
    ASSERT_TRUE(oracle_solves(started_at(board, found.start_cell), found.moves));
    // Only a start that spares a finishing move can leave a gap.
    const detail::RegionGraph graph(board);
    const bool has_unlike_starts =
        board.rules().best_start &&
        graph.fewest_finishing_moves() < graph.finishing_moves(found.start);
    ASSERT_EQ(std::ssize(found.moves), found.bound + (has_unlike_starts ? 1 : 0))
        << show_with_rules(board);
  }
}

TEST(FixedRules, AMoveLimitGetsItsYesOrNo) {
  Boards boards(142);
  for (int count = 0; count < sampled(600); ++count) {
    const Board board = count % 10 == 0 ? with_fixed_rules(boards.random(12, 12, 5), boards)
                                        : small_with_fixed_rules(boards);
    const int optimum = solve(board, unlimited()).length();
    const int limit = std::max(0, optimum + boards.between(-2, 1));
    Options options{.time_limit = std::nullopt, .max_moves = limit};
    ASSERT_EQ(certified(board, proof_of(board, options)), solve(board, options).lower_bound);
    options.algorithm = static_cast<Algorithm>(count % 10 % 3);
    const Result result = solve(board, options);
    ASSERT_EQ(result.solvable_in(limit), limit >= optimum) << show_with_rules(board);
    ASSERT_LE(result.lower_bound, optimum);
  }
}

TEST(Goal, CostsAtMostOneMoveAndAppendingItCanWasteOne) {
  Boards boards(143);
  int wasted = 0;
  for (int count = 0; count < sampled(100); ++count) {
    const Board plain = boards.with_any_start(boards.random(11, 11, 5));
    const Result without = solve(plain, unlimited());
    const Board board = with_rules(plain, {.goal = static_cast<Color>(count % 5)});
    const int optimum = solve(board, unlimited()).length();
    ASSERT_TRUE(optimum == without.length() || optimum == without.length() + 1) << show(board);
    ASSERT_GE(solve(board, {.time_limit = 0.0}).lower_bound,
              solve(plain, {.time_limit = 0.0}).lower_bound);
    wasted += optimum == without.length() && without.moves.back() != board.rules().goal ? 1 : 0;
  }
  EXPECT_GT(wasted, sampled(10));
}

TEST(Goal, ALongNarrowBoardIsProvedByLayers) {
  SKIP_IF_BRIEF()
  Boards boards(144);
  const Board plain = boards.from_the_middle(2, 400, 4);
  int least = std::numeric_limits<int>::max();
  for (Color goal = 0; goal < 4; ++goal) {
    const Board board = with_rules(plain, {.goal = goal});
    const std::string proof = proof_of(board);
    EXPECT_NE(proof.find("\nlayer "), std::string::npos);
    const int optimum = solve(board, unlimited()).length();
    EXPECT_EQ(certified(board, proof), optimum);
    least = std::min(least, optimum);
  }
  EXPECT_EQ(least, solve(plain, unlimited()).length());
}

TEST(BestStart, IsTheLeastOfAllStartsBeyondTheOraclesReach) {
  Boards boards(145);
  for (int count = 0; count < sampled(40); ++count) {
    Board board = count % 8 == 0 ? boards.random(2, 150, 4)
                                 : boards.random(boards.between(6, 13), 12, boards.between(2, 6));
    board = with_fixed_rules(count % 2 == 0 ? board : boards.varied(board), boards);
    board.set_rules({.goal = board.rules().goal, .best_start = true});
    if (Boards::is_playable(board)) {
      const int optimum = least_over_starts(board);
      ASSERT_EQ(solve(board, unlimited()).length(), optimum) << show_with_rules(board);
      ASSERT_EQ(certified(board, proof_of(board)), optimum) << show_with_rules(board);
    }
  }
}

TEST(BestStart, NoMeasureRulesOutAStartThatHasAnAnswer) {
  Boards boards(146);
  for (int count = 0; count < sampled(300); ++count) {
    Board board = small_with_fixed_rules(boards);
    board.set_rules({.goal = board.rules().goal, .best_start = true});
    if (board.cells().size() > 20) {
      continue;
    }
    const detail::RegionGraph graph(board);
    for (detail::Region start = 0; start < graph.size(); ++start) {
      const int optimum = oracle_optimum(started_at(board, graph.first_cell(start)));
      detail::Starts starts(graph, detail::BlindBound(graph), nullptr);
      while (starts.measure_next(optimum)) {
        ASSERT_LE(starts.lower_bound(), optimum);
      }
      const std::vector<detail::Region> open = starts.within(optimum);
      ASSERT_EQ(std::count(open.begin(), open.end(), start), 1) << show_with_rules(board);
    }
  }
}

TEST(BestStart, AWideBeamFindsTheOptimumFromAmongTheStarts) {
  Boards boards(147);
  int optimal = 0;
  for (int count = 0; count < sampled(30); ++count) {
    const Board board = with_rules(boards.random(10, 10, 5), {.best_start = true});
    const detail::RegionGraph graph(board);
    const Options options = unlimited();
    const detail::Best best(board, std::nullopt);
    detail::Budget budget(options, best);
    detail::Team team(budget);
    const detail::BeamResult found =
        beam_search(graph, {200, 1, 1}, {[](std::size_t /*depth*/) { return 200U; }}, team,
                    detail::best_instruction_set());
    const std::vector<Color> answer = complete_answer(graph, found.moves, found.start);
    ASSERT_TRUE(oracle_solves(started_at(board, graph.first_cell(found.start)), answer));
    optimal += static_cast<int>(answer.size()) == solve(board, unlimited()).length() ? 1 : 0;
  }
  EXPECT_GE(optimal, sampled(25));
}

TEST(BestStart, CostsASmallMultipleOfOneProof) {
  Boards boards(148);
  std::uint64_t for_all = 0;
  std::uint64_t for_one = 0;
  for (int count = 0; count < sampled(20); ++count) {
    Board board = boards.random(15, 15, 6);
    const Result result = solve(with_rules(board, {.best_start = true}), unlimited());
    board.set_start(result.taps[0].cell);
    for_all += result.counters.proof_states;
    for_one += solve(board, unlimited()).counters.proof_states;
  }
  EXPECT_LT(for_all, 15 * for_one);
}

TEST(BestStart, ALongNarrowBoardIsProvedByLayers) {
  SKIP_IF_BRIEF()
  const Board board = with_rules(Boards(150).random(2, 300, 4), {.best_start = true});
  const std::string proof = proof_of(board);
  EXPECT_NE(proof.find("\nlayer "), std::string::npos);
  EXPECT_EQ(certified(board, proof), least_over_starts(board));
}

TEST(BestStart, ALargeBoardHasAnAnswerAndACertifiedBoundAtOnce) {
  const Board plain = Boards(151).from_the_middle(400, 400, 6);
  const Board board = with_rules(plain, {.best_start = true});
  const Result fixed = solve(plain, {.time_limit = 0.0});
  const Result result = solve(board, {.time_limit = 0.0});
  EXPECT_LT(result.length(), fixed.length() * 5 / 4);
  EXPECT_GT(result.lower_bound, fixed.lower_bound * 3 / 4);
  EXPECT_EQ(certified(board, proof_of(board, {.time_limit = 0.0})), result.lower_bound);
}

TEST(BestStart, TwoColoursAreProvedOnABoardTooLargeToSearch) {
  const Board board = with_rules(Boards(149).random(520, 520, 2), {.best_start = true});
  const Result result = solve(board, unlimited());
  ASSERT_GT(detail::RegionGraph(board).size(), detail::Prover::max_regions);
  EXPECT_TRUE(result.optimal());
  EXPECT_EQ(certified(board, proof_of(board)), result.length());
}

TEST(BestStart, TheCenterOfARowIsItsMiddle) {
  const detail::RegionGraph graph(Boards::all_distinct(1, 41));
  const detail::Center center(graph, [] { return true; });
  EXPECT_EQ(center.cell, 20U);
  EXPECT_EQ(center.radius, 20);
}

}  // namespace
}  // namespace floodit::test
