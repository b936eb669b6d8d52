#include <gtest/gtest.h>

#include "core/certificates.hpp"
#include "core/fixed_rules.hpp"

namespace floodit::test {
namespace {

TEST(BestStartThreads, AProvedAnswerIsTheSameForAnyNumber) {
  Boards boards(171);
  for (int count = 0; count < 3; ++count) {
    const Board board = with_rules(
        boards.random(31, 31, 4 + count % 2),
        {.goal = count == 0 ? std::optional<Color>(2) : std::nullopt, .best_start = true});
    const Result alone = solve(board, unlimited());
    ASSERT_GT(alone.counters.beam_states, 0U) << "the opening, which has one thread, proved it";
    const Options options{.time_limit = std::nullopt, .threads = 2 + count};
    EXPECT_EQ(solve(board, options).taps, alone.taps);
    EXPECT_EQ(certified(board, proof_of(board, options)), alone.length());
  }
}

TEST(BestStartThreads, AProofCutShortAtAnyPollCertifiesTheBoundSoFar) {
  Boards boards(172);
  for (const Board& plain : {boards.random(20, 20, 6), boards.random(44, 44, 4),
                             boards.random(100, 100, 4), boards.random(2, 400, 4)}) {
    const Board board = with_rules(plain, {.best_start = true});
    for (int poll = 0; poll < sampled(150); poll += 1 + poll / 2) {
      CutShort cut(board, poll);
      EXPECT_EQ(check_proof(board, cut.proof), cut.result.lower_bound);
    }
  }
}

TEST(BestStartThreads, LittleMemorySlowsTheProofOrEndsItHonestly) {
  const Board board = with_rules(Boards(173).random(22, 22, 6), {.best_start = true});
  const int optimum = solve(board, unlimited()).length();
  EXPECT_EQ(solve(board, {.time_limit = std::nullopt, .memory_limit = 1U << 20U}).lower_bound,
            optimum);
  const Options none{.time_limit = std::nullopt, .memory_limit = 0};
  const Result cramped = solve(board, none);
  EXPECT_EQ(cramped.stop, Stop::memory);
  EXPECT_LE(cramped.lower_bound, optimum);
  EXPECT_EQ(certified(board, proof_of(board, none)), cramped.lower_bound);
}

TEST(BestStartThreads, ProgressHasTheTaps) {
  const Board board = with_rules(Boards(174).random(31, 31, 4), {.goal = 0, .best_start = true});
  std::vector<Tap> last;
  Options options{.time_limit = std::nullopt, .threads = 2};
  options.on_progress = [&](const Progress& progress) {
    last.assign(progress.taps.begin(), progress.taps.end());
    EXPECT_EQ(colors_of(last), std::vector(progress.moves.begin(), progress.moves.end()));
    EXPECT_TRUE(replay(board, last).verdict.solved());
  };
  const Result result = solve(board, options);
  EXPECT_EQ(result.taps, last);
}

}  // namespace
}  // namespace floodit::test
