#include <gtest/gtest.h>

#include "certificates.hpp"
#include "free_boards.hpp"
#include "free_oracle.hpp"
#include "oracle.hpp"
#include "search/free/blob_search.hpp"
#include "search/free/cover.hpp"
#include "search/free/islands.hpp"
#include "search/free/plan.hpp"

namespace floodit::test {
namespace {

using detail::BlobSearch;

class OneWorker final : public detail::Workers {
 public:
  void run(std::size_t /*count*/, const std::function<void(std::size_t)>& job) override { job(0); }
  bool keep_going(std::size_t /*worker*/) override { return true; }
};

void expect_free_optimum(const Board& board, int optimum) {
  std::string proof;
  const Result result = solve(board, {.time_limit = std::nullopt,
                                      .on_proof = [&](std::string_view text) { proof += text; }});
  EXPECT_EQ(result.length(), optimum) << write_json(Puzzle{board});
  EXPECT_EQ(result.stop, Stop::proved);
  EXPECT_EQ(result.moves, colors_of(result.taps));
  EXPECT_TRUE(oracle_solves_by_taps(board, result.taps));
  EXPECT_EQ(certified(board, proof), optimum) << rejection(board, proof);
}

int moves_for_one_flood(Board board) {
  board.set_rules({.goal = board.rules().goal, .best_start = true});
  return solve(board, unlimited()).length();
}

/// The search alone, with no flood to give it the answer. Returns its moves, or nothing if it
/// refutes.
std::optional<std::vector<Tap>> blob_answer(const Board& board, int moves,
                                            detail::InstructionSet set) {
  const std::vector<detail::Cell> cells = detail::cells_of_islands(board).front();
  const detail::Island island(board, cells);
  const detail::Slots slots(island.graph(), [] { return true; });
  const std::optional<Color> goal = board.rules().goal;
  OneWorker workers;
  BlobSearch search(slots, goal ? std::optional(slots.shade_of_color(*goal)) : std::nullopt, moves,
                    {workers, 1, std::size_t{1} << 30U, set});
  if (search.run(~std::uint64_t{0}) == BlobSearch::Verdict::refuted) {
    return std::nullopt;
  }
  const detail::Blobs& blobs = search.kept().blobs;
  std::vector<Tap> taps;
  for (const auto [region, color] : moves_for(island.graph(), slots, blobs, blobs.size() - 1)) {
    taps.push_back(island.outer_tap(island.graph().first_cell(region), color));
  }
  if (goal && taps.back().color != goal) {
    taps.push_back({taps.back().cell, *goal});
  }
  return taps;
}

void expect_search_turns_at(const Board& board, int optimum, int count) {
  const std::vector<Color>& cells = board.cells();
  if (std::count(cells.begin(), cells.end(), board.rules().goal.value_or(cells[0])) == 0) {
    return;
  }
  const std::vector<detail::InstructionSet> sets = instruction_sets();
  const detail::InstructionSet set = sets[static_cast<std::size_t>(count) % sets.size()];
  EXPECT_FALSE(blob_answer(board, optimum - 1, set)) << write_json(Puzzle{board});
  const std::optional<std::vector<Tap>> taps = blob_answer(board, optimum, set);
  ASSERT_TRUE(taps) << write_json(Puzzle{board});
  EXPECT_EQ(std::ssize(*taps), optimum);
  EXPECT_TRUE(oracle_solves_by_taps(board, *taps));
}

TEST(Free, ProvesWhatBruteForceFinds) {
  FreeBoards boards(141);
  int beyond_one_flood = 0;
  int with_islands = 0;
  for (int count = 0; count < 3000 && !HasFailure(); ++count) {
    const Board board = boards.tiny();
    const int optimum = oracle_optimum(board);
    expect_free_optimum(board, optimum);
    const bool has_islands = detail::cells_of_islands(board).size() > 1;
    with_islands += has_islands ? 1 : 0;
    beyond_one_flood += !has_islands && moves_for_one_flood(board) > optimum ? 1 : 0;
  }
  EXPECT_GT(beyond_one_flood, 30);
  EXPECT_GT(with_islands, 100);
}

TEST(Free, TheTwoOraclesAgree) {
  FreeBoards boards(142);
  for (int count = 0; count < 300; ++count) {
    const Board board = boards.sparse(boards.between(2, 9), boards.between(2, 4));
    ASSERT_EQ(optimum_by_all_sets(board), oracle_optimum(board)) << write_json(Puzzle{board});
  }
}

TEST(Free, NoCutLosesAnAnswerOnSparseBoards) {
  FreeBoards boards(143);
  int beyond_one_flood = 0;
  for (int count = 0; count < 1000 && !HasFailure(); ++count) {
    const Board board = boards.sparse(boards.between(10, 17), boards.between(2, 6));
    const int optimum = optimum_by_all_sets(board);
    expect_free_optimum(board, optimum);
    expect_search_turns_at(board, optimum, count);
    beyond_one_flood += moves_for_one_flood(board) > optimum ? 1 : 0;
  }
  EXPECT_GT(beyond_one_flood, 100);
}

// Here blobs overlap in many ways, and the order of the moves matters.
TEST(Free, TheSearchAloneAgreesWithItsCertificatesOnLargerBoards) {
  FreeBoards boards(144);
  for (int count = 0; count < 150 && !HasFailure(); ++count) {
    const int rows = boards.between(2, 7);
    const Board board = count % 2 == 0
                            ? boards.sparse(boards.between(20, 45), boards.between(3, 5))
                            : boards.freed(boards.random(rows, 50 / rows, boards.between(3, 6)));
    const int optimum = solve(board, unlimited()).length();
    expect_free_optimum(board, optimum);
    expect_search_turns_at(board, optimum, count / 2);
  }
}

TEST(Free, ACoverIsTheCheapestSetOfStretches) {
  Boards boards(145);
  for (int count = 0; count < 3000; ++count) {
    const int rarity = boards.between(1, 6);
    std::uint32_t distances = 0;
    std::vector<int> cheapest(33);
    for (std::size_t end = 1; end <= 32; ++end) {
      const bool is_taken = boards.between(0, rarity) == 0;
      distances |= (is_taken ? 1U : 0U) << (end - 1);
      cheapest[end] = cheapest[end - 1] + (is_taken ? 1 : 0);
      for (std::size_t begin = 0; begin < end; ++begin) {
        cheapest[end] =
            std::min(cheapest[end], cheapest[begin] + static_cast<int>(end - begin) / 2 + 1);
      }
    }
    ASSERT_EQ(detail::moves_to_cover(distances), cheapest.back()) << distances;
  }
}

TEST(Free, TwoColoursNeedNoSearch) {
  FreeBoards boards(146);
  for (int count = 0; count < 6; ++count) {
    const Board board = boards.of_cells(150, 150, 2);
    const Result result = solve(board, unlimited());
    EXPECT_TRUE(result.optimal());
    EXPECT_EQ(result.counters.proof_states + result.counters.beam_states, 0U);
    EXPECT_EQ(certified(board, proof_of(board)), result.length());
  }
}

TEST(Free, AGoalMayCostNothingOrOneMove) {
  Board board(1, 4, {0, 1, 0, 2}, {"a", "b", "c", "d"});
  for (const auto& [goal, moves] : {std::pair{0U, 2}, {1U, 3}, {2U, 2}, {3U, 3}}) {
    board.set_rules({.free = true, .goal = goal});
    expect_free_optimum(board, moves);
  }
}

TEST(Free, SaysWhetherSoManyMovesAreEnough) {
  FreeBoards boards(147);
  for (int count = 0; count < 300; ++count) {
    const Board board = count % 2 == 0 ? boards.sparse(25, 4) : boards.of_cells(5, 6, 4);
    const int optimum = solve(board, unlimited()).length();
    const int moves = std::max(0, optimum + boards.between(-2, 1));
    const Result result = solve(board, {.time_limit = std::nullopt, .max_moves = moves});
    ASSERT_EQ(result.solvable_in(moves), moves >= optimum);
    ASSERT_EQ(result.stop, result.optimal() ? Stop::proved : Stop::decided);
  }
}

TEST(Free, BeamsBeatOneFloodOnALongStrip) {
  Board board = Boards(148).random(2, 150, 4);
  board.set_rules({.free = true});
  int first = 0;
  int latest = 0;
  const auto watch = [&](const Progress& progress) {
    EXPECT_TRUE(replay(board, {progress.taps.begin(), progress.taps.end()}).verdict.solved());
    const bool is_one_flood = progress.taps.front().cell == progress.taps.back().cell;
    first = is_one_flood ? progress.length : first;
    latest = progress.length;
  };
  const Result result =
      solve(board, {.time_limit = std::nullopt, .on_progress = watch, .cancelled = [&] {
                      return latest + 3 < first;
                    }});
  EXPECT_LT(result.length() + 3, first);
  EXPECT_GT(result.counters.beam_states, 0U);
}

TEST(Free, TheClassicSearchesRefuseIt) {
  EXPECT_THROW(static_cast<void>(solve(FreeBoards(149).tiny(), {.algorithm = Algorithm::ida})),
               std::invalid_argument);
}

TEST(Free, ReplayRecoloursWhatPlainFillsWould) {
  FreeBoards boards(150);
  for (int count = 0; count < 400; ++count) {
    const Board board = boards.of_cells(boards.between(1, 8), boards.between(1, 8), 4);
    std::vector<Tap> taps;
    for (int tap = boards.between(0, 40); tap > 0; --tap) {
      const Position cell{boards.between(0, board.rows() - 1),
                          boards.between(0, board.columns() - 1)};
      if (board.at(cell) != wall) {
        taps.push_back({cell, static_cast<Color>(boards.between(0, 3)) %
                                  static_cast<Color>(board.color_count())});
      }
    }
    // The answer to what replay leaves must finish the oracle's game too.
    const Result rest = solve(replay(board, taps).board, {.time_limit = 0.0});
    taps.insert(taps.end(), rest.taps.begin(), rest.taps.end());
    ASSERT_TRUE(oracle_solves_by_taps(board, taps));
    ASSERT_TRUE(replay(board, taps).verdict.solved());
  }
}

}  // namespace
}  // namespace floodit::test
