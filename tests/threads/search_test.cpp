#include <gtest/gtest.h>

#include <future>

#include "core/logged_proof.hpp"
#include "core/support.hpp"
#include "search/exact/prover.hpp"

namespace floodit::test {
namespace {

TEST(Threads, ProofsHaveTheSameMovesForAnyNumber) {
  Boards boards(7);
  for (int count = 0; count < sampled(8); ++count) {
    const Board board = count % 2 == 0 ? boards.random(26, 26, 6) : boards.random(14, 14, 12);
    const Result alone = solve(board, unlimited());
    ASSERT_TRUE(alone.optimal());
    for (const int threads : {2, 3, 7}) {
      const Result shared = solve(board, {.time_limit = std::nullopt, .threads = threads});
      EXPECT_EQ(shared.moves, alone.moves) << threads << " threads";
      EXPECT_TRUE(shared.optimal());
    }
  }
}

TEST(Threads, ProofsThatNeedBeamsHaveTheSameMovesUnderAnyTimeLimit) {
  Boards boards(21);
  int with_beams = 0;
  for (int count = 0; count < 4; ++count) {
    const Board board = boards.random(17, 17, 10);
    const std::size_t memory = std::size_t{count % 2 == 0 ? 1024U : 12U} << 20U;
    const Result alone = solve(board, {.time_limit = std::nullopt, .memory_limit = memory});
    ASSERT_TRUE(alone.optimal());
    with_beams += alone.counters.beam_states > 0 ? 1 : 0;
    for (const int threads : {2, 9}) {
      const Options options{.time_limit = 3600, .memory_limit = memory, .threads = threads};
      EXPECT_EQ(solve(board, options).moves, alone.moves) << threads << " threads";
    }
  }
  EXPECT_GT(with_beams, 1);
}

TEST(Threads, ManyCallersShareOneBoard) {
  const Board board = Boards(8).random(18, 18, 6);
  const auto run = [&] { return solve(board, unlimited()).moves; };
  std::vector<std::future<std::vector<Color>>> callers(4);
  for (auto& caller : callers) {
    caller = std::async(std::launch::async, run);
  }
  for (auto& caller : callers) {
    EXPECT_EQ(caller.get(), run());
  }
}

TEST(Threads, DecidesMaxMovesOnBoardsThatOutlastTheOpening) {
  Boards boards(5);
  for (int count = 0; count < 3; ++count) {
    const Board board = boards.random(27, 27, 6);
    const int optimum = solve(board, unlimited()).length();
    for (const int asked : {optimum - 3, optimum - 1, optimum, optimum + 2}) {
      const Result result =
          solve(board, {.time_limit = std::nullopt, .max_moves = asked, .threads = 1 + count});
      EXPECT_EQ(result.solvable_in(asked), asked >= optimum);
      EXPECT_LE(result.lower_bound, optimum);
    }
  }
}

/// The states that two provers visit to settle every length up to the optimum.
std::uint64_t states_of_two(const Board& board, std::size_t memory, const Result& expected) {
  using detail::Outcome;
  LoggedProof proof(board);
  const int fewest = expected.length() - proof.graph().finishing_moves();
  const auto first = proof.create_prover(memory);
  const auto second = first->create_partner();
  const auto climb = [&](detail::Prover* prover) {
    for (int moves = 0; moves <= fewest; ++moves) {
      EXPECT_EQ(prover->decide(moves, [] { return true; }),
                moves < fewest ? Outcome::refuted : Outcome::solved);
    }
    return prover->states();
  };
  auto other = std::async(std::launch::async, climb, second.get());
  const std::uint64_t states = climb(first.get()) + other.get();
  EXPECT_EQ(proof.certified_bound(), expected.length());
  return states;
}

TEST(Threads, ThatMustForgetStillProveTheOptimum) {
  const Board board = Boards(13).random(19, 19, 6);
  const Result expected = solve(board, unlimited());
  // Two provers that forget nothing never need twice the states of one.
  EXPECT_GT(states_of_two(board, 1U << 16U, expected), 2 * expected.counters.proof_states);
}

}  // namespace
}  // namespace floodit::test
