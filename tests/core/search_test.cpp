// Each bound and pruning rule on its own, against the oracle.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "certificates.hpp"
#include "engine/best.hpp"
#include "lanes/slabs.hpp"
#include "logged_proof.hpp"
#include "oracles/oracle.hpp"
#include "search/exact/prover.hpp"
#include "search/traffic/player.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using detail::BlindBound;
using detail::Outcome;
using detail::Prover;
using detail::RegionGraph;
using detail::Tail;

bool always() { return true; }

/// The fewest other moves, by asking the prover for one length after another.
int fewest_other_moves(Prover& prover) {
  int moves = 0;
  while (prover.decide(moves, always) == Outcome::refuted) {
    ++moves;
  }
  return moves;
}

TEST(BlindBound, NeverExceedsTheOptimumAndOftenMeetsIt) {
  Boards boards(11);
  int met = 0;
  for (int count = 0; count < sampled(2000); ++count) {
    const Board board = boards.small();
    const RegionGraph graph(board);
    const int bound = graph.finishing_moves() + BlindBound(graph).steps;
    const int optimum = oracle_optimum(board);
    ASSERT_LE(bound, optimum) << show(board);
    met += bound == optimum ? 1 : 0;
  }
  EXPECT_GT(met, sampled(1000));
}

TEST(Prover, IsExactWithAnyMemory) {
  Boards boards(12);
  for (int count = 0; count < sampled(300); ++count) {
    const Board board = boards.with_any_start(boards.random(7, 7, boards.between(3, 5)));
    const RegionGraph graph(board);
    const BlindBound blind(graph);
    const Tail tail(graph, blind, Prover::max_regions);
    const auto prover =
        Prover::create(tail, count % 2 == 0 ? 0 : 1U << 24U, detail::best_instruction_set());
    const int optimum = oracle_optimum(board);
    ASSERT_EQ(graph.finishing_moves() + fewest_other_moves(*prover), optimum) << show(board);
    const std::vector<Color> answer = detail::complete_answer(graph, prover->answer());
    EXPECT_EQ(static_cast<int>(answer.size()), optimum);
    EXPECT_TRUE(oracle_solves(board, answer));
  }
}

// Long thin boards have many regions but few states, so the oracle reaches every width of set.
TEST(Prover, IsExactOnEveryWidthOfSet) {
  Boards boards(2);
  for (const int columns : {50, 70, 110, 140, 230, 300, 500, 750, 1000, 1400}) {
    Board board = boards.random(3, columns, 3);
    board.set_start({1, 6});
    const RegionGraph graph(board);
    const BlindBound blind(graph);
    const Tail tail(graph, blind, Prover::max_regions);
    const int others = oracle_optimum(board) - graph.finishing_moves();
    for (const auto set : instruction_sets()) {
      const auto prover = Prover::create(tail, 1U << 28U, set);
      EXPECT_EQ(prover->decide(others - 1, always), Outcome::refuted);
      ASSERT_EQ(prover->decide(others, always), Outcome::solved);
      EXPECT_TRUE(oracle_solves(board, detail::complete_answer(graph, prover->answer())));
    }
  }
}

/// Three colours are common, and all have a share of the cells between them.
Board uneven_board(Boards& boards, int side, int colors, int even_percent) {
  Board board = boards.random(side, side, colors);
  std::vector<Color> cells = board.cells();
  for (Color& cell : cells) {
    cell = boards.between(1, 100) <= even_percent ? cell : cell % 3;
  }
  board.set_cells(cells);
  return board;
}

// The checker confirms the bound and the oracle the answer, which together give the optimum.
TEST(Prover, IsExactAndAlikeOnEveryLayout) {
  Boards boards(16);
  std::set<std::pair<std::uint32_t, std::size_t>> layouts;
  for (int count = 0; count < sampled(200); ++count) {
    const int colors = std::array{4, 7, 11, 21}[static_cast<std::size_t>(count % 4)];
    const int even_percent = count % 5 < 2 ? 100 : boards.between(3, 40);
    const int side = boards.between(6, even_percent < 100 ? 36 - colors / 2 : 8 + 110 / colors);
    // Only a large board has groups of the widest lanes.
    const Board board = count == 0 ? uneven_board(boards, 60, 11, 2)
                                   : uneven_board(boards, side, colors, even_percent);
    std::set<std::pair<std::uint64_t, std::vector<Color>>> outcomes;
    for (const auto set : instruction_sets()) {
      LoggedProof proof(board);
      const detail::Layout& layout = proof.layout();
      layouts.emplace(layout.lane_bits,
                      layout.groups.size() > 1 ? 0 : std::min(layout.bands(), 3U));
      const auto prover = proof.create_prover(1U << 28U, set);
      fewest_other_moves(*prover);
      const std::vector<Color> answer = detail::complete_answer(proof.graph(), prover->answer());
      ASSERT_TRUE(oracle_solves(board, answer)) << show(board);
      ASSERT_EQ(proof.certified_bound(), std::ssize(answer)) << show(board);
      outcomes.emplace(prover->states(), answer);
    }
    ASSERT_EQ(outcomes.size(), 1) << show(board);
  }
  // Each width of lane, in groups and in one, two or more bands. 64 bits are never used in one.
  EXPECT_GE(layouts.size(), sampled(200) == 200 ? 11 : 4);
}

TEST(Prover, ProvesABoardOfManyThousandRegions) {
  SKIP_IF_BRIEF()
  const Board board = Boards(17).random(170, 170, 3);
  ASSERT_GT(RegionGraph(board).size(), 8192);
  const std::string proof = proof_of(board);
  EXPECT_EQ(certified(board, proof), solve(board, unlimited()).length());
  EXPECT_THAT(proof, testing::HasSubstr("\n1 0 "));
}

/// The states that it takes to certify the optimum of a board that needs wide sets.
std::uint64_t states_on_wide_sets(const Board& board, int optimum, std::size_t memory) {
  LoggedProof proof(board);
  EXPECT_GT(proof.graph().size(), 512);
  const int others = optimum - proof.graph().finishing_moves();
  const auto prover = proof.create_prover(memory);
  EXPECT_EQ(prover->decide(others - 1, always), Outcome::refuted);
  EXPECT_EQ(prover->decide(others, always), Outcome::solved);
  EXPECT_EQ(proof.certified_bound(), optimum);
  return prover->states();
}

TEST(Prover, IsExactWhenItForgetsOnWideSets) {
  SKIP_IF_BRIEF()
  const Board board = Boards(3).random(29, 29, 6);
  const int optimum = solve(board, unlimited()).length();
  EXPECT_GT(states_on_wide_sets(board, optimum, 1U << 20U),
            states_on_wide_sets(board, optimum, 1U << 30U));
}

TEST(Prover, AgreesWithTheOracleOnWideSetsInLittleMemory) {
  Boards boards(3);
  for (int count = 0; count < 2; ++count) {
    const Board board = boards.random(3, 360, 4);
    EXPECT_GT(states_on_wide_sets(board, oracle_optimum(board), 1U << 20U), 0);
  }
}

TEST(Prover, ForgettingAndPausingCostTimeButChangeNoAnswer) {
  const Board board = Boards(13).random(22, 22, 6);
  const RegionGraph graph(board);
  const BlindBound blind(graph);
  const Tail tail(graph, blind, Prover::max_regions);
  const auto roomy = Prover::create(tail, 1U << 28U, detail::best_instruction_set());
  const auto cramped = Prover::create(tail, 1U << 18U, detail::best_instruction_set());
  const int moves = fewest_other_moves(*roomy);
  EXPECT_EQ(fewest_other_moves(*cramped), moves);
  EXPECT_EQ(cramped->answer(), roomy->answer());
  EXPECT_GT(cramped->states(), roomy->states());

  const auto paused = Prover::create(tail, 1U << 28U, detail::best_instruction_set());
  int polls = 0;
  while (paused->decide(moves, [&] { return ++polls % 4 != 0; }) == Outcome::paused) {
  }
  EXPECT_GT(polls, 4);
  EXPECT_EQ(paused->answer(), roomy->answer());
}

/// The answer of a partner that does all its work during one poll of the first prover. It
/// postpones the moves that the first is on, as a second thread would, but repeatably.
std::optional<std::vector<Color>> answer_of_partner(const Tail& tail, int moves, int poll) {
  const auto first = Prover::create(tail, 1U << 28U, detail::best_instruction_set());
  const auto partner = first->create_partner();
  std::optional<std::vector<Color>> answer;
  first->decide(moves, [&] {
    if (--poll == 0) {
      EXPECT_EQ(partner->decide(moves, always), Outcome::solved);
      answer = partner->answer();
    }
    return !answer;
  });
  return answer;
}

TEST(Prover, GivesTheSameAnswerWhereverAPartnerIsAtWork) {
  Boards boards(15);
  int compared = 0;
  for (int count = 0; count < sampled(30); ++count) {
    const RegionGraph graph(boards.random(16, 16, 6));
    const BlindBound blind(graph);
    const Tail tail(graph, blind, Prover::max_regions);
    const auto alone = Prover::create(tail, 1U << 28U, detail::best_instruction_set());
    const int moves = fewest_other_moves(*alone);
    for (int poll = 1; const auto answer = answer_of_partner(tail, moves, poll); ++poll) {
      ASSERT_EQ(*answer, alone->answer());
      ++compared;
    }
  }
  EXPECT_GT(compared, sampled(100));
}

TEST(Tail, BoundsTheOptimumFromBelowAndCanBeatTheBlindBound) {
  Boards boards(14);
  int improved = 0;
  for (int count = 0; count < sampled(300); ++count) {
    const Board board = boards.with_any_start(boards.random(7, 7, 4));
    const RegionGraph graph(board);
    const BlindBound blind(graph);
    const auto room = static_cast<std::size_t>(boards.between(0, 30));
    const Tail tail(graph, blind, room);
    ASSERT_LE(tail.regions.size(), room);
    const int others = tail.skipped_steps + fewest_other_moves(*Prover::create(
                                                tail, 1U << 24U, detail::best_instruction_set()));
    ASSERT_LE(graph.finishing_moves() + others, oracle_optimum(board)) << show(board);
    ASSERT_GE(others, blind.steps);
    improved += tail.skipped_steps > 0 && others > blind.steps ? 1 : 0;
  }
  EXPECT_GT(improved, 0);
}

TEST(Arena, NeverOverlapsAndItsPagesAreReused) {
  detail::Slabs slabs(std::size_t{1} << 30U);
  std::array<std::vector<std::span<int>>, 2> rounds;
  for (std::vector<std::span<int>>& taken : rounds) {
    detail::Arena arena;
    for (int number = 0; number < 600; ++number) {
      const std::size_t count = 16 * (1 + taken.size() % 90);
      taken.emplace_back(static_cast<int*>(arena.take(slabs, count * sizeof(int), 4096)), count);
      std::fill(taken.back().begin(), taken.back().end(), number);
    }
    for (std::size_t number = 0; number < taken.size(); ++number) {
      EXPECT_EQ(std::count(taken[number].begin(), taken[number].end(), number),
                std::ssize(taken[number]));
    }
    EXPECT_EQ(slabs.bytes(), arena.bytes());
    arena.give_back(slabs);
    EXPECT_EQ(slabs.bytes(), 0);
  }
  EXPECT_EQ(rounds[0].front().data(), rounds[1].front().data());
}

TEST(Best, RefusesAFalseAnswerOrBound) {
  const Board board(1, 3, {0, 1, 0});
  detail::Best best(board, std::nullopt);
  EXPECT_THROW(best.offer_from(0, {1}), std::logic_error);
  EXPECT_TRUE(best.offer_from(0, {1, 0}));
  EXPECT_THROW(best.raise_bound(3), std::logic_error);
}

}  // namespace
}  // namespace floodit::test
