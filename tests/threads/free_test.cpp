#include <gtest/gtest.h>

#include "core/certificates.hpp"
#include "core/free_boards.hpp"
#include "oracles/oracle.hpp"

namespace floodit::test {
namespace {

TEST(Threads, TheFreeGameHasTheSameMovesAndProofOnAnyNumber) {
  FreeBoards boards(161);
  for (const Board& board : {boards.freed(boards.random(5, 22, 5)), boards.sparse(60, 4),
                             boards.freed(boards.random(11, 11, 5))}) {
    const Result alone = solve(board, unlimited());
    const Options threaded{.time_limit = std::nullopt, .threads = 3};
    EXPECT_EQ(solve(board, threaded).taps, alone.taps);
    EXPECT_EQ(proof_of(board, threaded), proof_of(board));
  }
}

TEST(Stopping, TheFreeGameCertifiesItsBoundAtAnyPoll) {
  FreeBoards boards(162);
  Board islands = boards.random(5, 15, 4);
  std::vector<Color> cells = islands.cells();
  for (std::size_t row = 0; row < 5; ++row) {
    cells[15 * row + 7] = wall;
  }
  islands.set_cells(cells);
  islands.set_rules({.free = true});
  for (const Board& board :
       {boards.sparse(40, 4), islands, boards.freed(boards.random(40, 40, 2))}) {
    const int optimum = solve(board, unlimited()).length();
    bool cancelled = true;
    for (int poll = 0; cancelled; poll += 1 + poll / 4) {
      const auto [result, proof, was_cancelled] = CutShort(board, poll);
      cancelled = was_cancelled;
      EXPECT_TRUE(oracle_solves_by_taps(board, result.taps));
      EXPECT_LE(result.lower_bound, optimum);
      EXPECT_EQ(result.stop, result.optimal() ? Stop::proved : Stop::interrupted);
      EXPECT_EQ(certified(board, proof.str()), result.lower_bound);
    }
  }
}

TEST(Stopping, TheFreeGameAnswersWithLittleMemoryOrNoTime) {
  Board board = Boards(163).random(13, 13, 6);
  board.set_rules({.free = true});
  for (const std::size_t bytes : {std::size_t{0}, std::size_t{1} << 19U}) {
    const Options options{.time_limit = std::nullopt, .memory_limit = bytes};
    const Result result = solve(board, options);
    EXPECT_EQ(result.stop, Stop::memory);
    EXPECT_TRUE(oracle_solves_by_taps(board, result.taps));
    EXPECT_EQ(certified(board, proof_of(board, options)), result.lower_bound);
  }
  const Result hurried = solve(board, {.time_limit = 0.0});
  EXPECT_EQ(hurried.stop, Stop::time);
  EXPECT_TRUE(oracle_solves_by_taps(board, hurried.taps));
}

}  // namespace
}  // namespace floodit::test
