#include <gtest/gtest.h>

#include "certificates.hpp"
#include "fixed_rules.hpp"
#include "free_boards.hpp"
#include "oracles/free_oracle.hpp"
#include "oracles/oracle.hpp"
#include "search/free/blob_search.hpp"
#include "search/free/cover.hpp"
#include "search/free/free_log.hpp"
#include "search/free/islands.hpp"
#include "search/free/plan.hpp"
#include "search/proof_heading.hpp"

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
  const detail::Slots slots = detail::Slots::create(island.graph(), [] { return true; }).value();
  const std::optional<Color> goal = board.rules().goal;
  OneWorker workers;
  BlobSearch search(slots, goal ? std::optional(slots.shade_of_color(*goal)) : std::nullopt, moves,
                    {workers, 1, std::size_t{1} << 30U, set});
  if (search.run(~std::uint64_t{0}) == BlobSearch::Verdict::refuted) {
    return std::nullopt;
  }
  std::vector<Tap> taps = taps_for(island, slots, search.kept().blobs);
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
  // The cuts hold only for cheapest blobs, and those must also win when there are moves to spare.
  const std::optional<std::vector<Tap>> with_spare = blob_answer(board, optimum + 1, set);
  ASSERT_TRUE(with_spare) << write_json(Puzzle{board});
  EXPECT_EQ(std::ssize(*with_spare), optimum);
}

/// Calls `check` with the board and its optimum, with no goal and then with each.
template <class Check>
void for_each_goal(Board board, const std::vector<int>& optima, Check check) {
  board.set_rules({.free = true});
  check(board, *std::min_element(optima.begin(), optima.end()));
  for (Color goal = 0; goal < optima.size(); ++goal) {
    board.set_rules({.free = true, .goal = goal});
    check(board, optima[goal]);
  }
}

TEST(Free, ProvesWhatBruteForceFinds) {
  FreeBoards boards(141);
  int beyond_one_flood = 0;
  int with_islands = 0;
  for (int count = 0; count < sampled(3000) && !HasFailure(); ++count) {
    const Board board = boards.tiny();
    const int optimum = oracle_optimum(board);
    expect_free_optimum(board, optimum);
    const bool has_islands = detail::cells_of_islands(board).size() > 1;
    with_islands += has_islands ? 1 : 0;
    beyond_one_flood += !has_islands && moves_for_one_flood(board) > optimum ? 1 : 0;
  }
  EXPECT_GT(beyond_one_flood, sampled(30));
  EXPECT_GT(with_islands, sampled(100));
}

TEST(Free, TheTwoOraclesAgree) {
  FreeBoards boards(142);
  for (int count = 0; count < sampled(300); ++count) {
    const Board board = boards.sparse(boards.between(2, 9), boards.between(2, 4));
    ASSERT_EQ(optimum_by_all_sets(board), oracle_optimum(board)) << write_json(Puzzle{board});
  }
}

TEST(Free, TheRecurrencesForPathsAndTreesAgreeWithBruteForce) {
  FreeBoards boards(154);
  const auto expect_optimum = [](const Board& board, int optimum) {
    EXPECT_EQ(oracle_optimum(board), optimum) << write_json(Puzzle{board});
  };
  for (int count = 0; count < sampled(50); ++count) {
    const Board row = boards.path(boards.between(2, 9), 3);
    for_each_goal(row, optima_of_path(row), expect_optimum);
    const Board tree = boards.tree(boards.path(2, 4), 3, 2);
    for_each_goal(tree, optima_of_tree(tree), expect_optimum);
  }
}

// A cover counts distances only up to 31 in the search, and up to 63 in the checker.
TEST(Free, PathsAndTreesBeyondTheHorizonAreCertified) {
  SKIP_IF_BRIEF()
  FreeBoards boards(155);
  for (int count = 0; count < 2 && !HasFailure(); ++count) {
    const Board row = count == 0 ? boards.path(70, 3) : boards.mirrored_path(18, 4);
    for_each_goal(row, optima_of_path(row), expect_free_optimum);
    const Board tree = boards.tree(row, 3, 4);
    for_each_goal(tree, optima_of_tree(tree), expect_free_optimum);
  }
}

// `Slots` stores distances only up to 255.
TEST(Free, PathsAndTreesWhoseDistancesSaturateAreSolved) {
  SKIP_IF_BRIEF()
  FreeBoards boards(156);
  const auto expect_optimum = [](const Board& board, int optimum) {
    const Result result = solve(board, unlimited());
    EXPECT_EQ(result.length(), optimum) << write_json(Puzzle{board});
    EXPECT_EQ(result.lower_bound, optimum);
  };
  const Board row = boards.mirrored_path(66, 4);
  for_each_goal(row, optima_of_path(row), expect_optimum);
  const Board tree = boards.tree(boards.mirrored_path(66, 4), 2, 3);
  for_each_goal(tree, optima_of_tree(tree), expect_optimum);
}

TEST(Free, SlotsAreWholeOrAbsent) {
  const detail::RegionGraph graph(Boards::all_distinct(1, 300));
  int polls = 0;
  const detail::Slots slots = detail::Slots::create(graph, [&] { return ++polls > 0; }).value();
  // Each colour has one region, and so 8 slots.
  EXPECT_EQ(slots.distances(slots.begin(299))[slots.begin(45)], 254);
  EXPECT_EQ(slots.distances(slots.begin(299))[slots.begin(0)], 255);
  ASSERT_GT(polls, 1);
  for (int last = 1; last <= polls; ++last) {
    EXPECT_FALSE(detail::Slots::create(graph, [&, seen = 0]() mutable { return ++seen < last; }));
  }
}

TEST(Free, NoCutLosesAnAnswerOnSparseBoards) {
  FreeBoards boards(143);
  int beyond_one_flood = 0;
  for (int count = 0; count < sampled(1000) && !HasFailure(); ++count) {
    const Board board = boards.sparse(boards.between(10, 17), boards.between(2, 6));
    const int optimum = optimum_by_all_sets(board);
    expect_free_optimum(board, optimum);
    expect_search_turns_at(board, optimum, count);
    beyond_one_flood += moves_for_one_flood(board) > optimum ? 1 : 0;
  }
  EXPECT_GT(beyond_one_flood, sampled(100));
}

// Here blobs overlap in many ways, and the order of the moves matters.
TEST(Free, TheSearchAloneAgreesWithItsCertificatesOnLargerBoards) {
  FreeBoards boards(144);
  for (int count = 0; count < sampled(150) && !HasFailure(); ++count) {
    const int rows = boards.between(2, 7);
    const Board board = count % 2 == 0
                            ? boards.sparse(boards.between(20, 45), boards.between(3, 5))
                            : boards.freed(boards.random(rows, 50 / rows, boards.between(3, 6)));
    const int optimum = solve(board, unlimited()).length();
    expect_free_optimum(board, optimum);
    expect_search_turns_at(board, optimum, count / 2);
  }
}

TEST(Free, InLittleMemoryTheSearchKeepsTheSameBlobs) {
  const Board board = with_rules(Boards(157).random(12, 12, 6), {.free = true});
  const std::vector<detail::Cell> cells = detail::cells_of_islands(board).front();
  const detail::Island island(board, cells);
  const detail::Slots slots = detail::Slots::create(island.graph(), [] { return true; }).value();
  const int too_few = solve(board, unlimited()).length() - 1;
  OneWorker workers;
  const auto lines_within = [&](std::size_t memory) {
    BlobSearch search(slots, std::nullopt, too_few,
                      {workers, 1, memory, detail::best_instruction_set()});
    const bool refutes = search.run(~std::uint64_t{0}) == BlobSearch::Verdict::refuted;
    return std::pair(refutes ? refutation_lines(island, slots, std::nullopt, search.kept(),
                                                detail::proof_color_numbers(board))
                             : "",
                     search.bytes());
  };
  const auto [lines, roomy] = lines_within(1U << 30U);
  ASSERT_NE(lines, "");
  EXPECT_TRUE(lines_within(roomy * 2 / 5).first == lines);
  EXPECT_EQ(lines_within(roomy / 20).first, "");
}

TEST(Free, ACoverIsTheCheapestSetOfStretches) {
  Boards boards(145);
  for (int count = 0; count < sampled(3000); ++count) {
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
    ASSERT_EQ(detail::moves_to_cover<32>(distances), cheapest.back()) << distances;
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
  for (int count = 0; count < sampled(300); ++count) {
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
  for (int count = 0; count < sampled(400); ++count) {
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
