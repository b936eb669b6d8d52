// Each bound and pruning rule on its own, against the oracle.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "engine/team.hpp"
#include "lanes/distance_scorer.hpp"
#include "lanes/slabs.hpp"
#include "oracle.hpp"
#include "search/beam/beam.hpp"
#include "search/exact/prover.hpp"
#include "search/greedy/greedy.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using detail::BlindBound;
using detail::Outcome;
using detail::Prover;
using detail::Region;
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
  for (int count = 0; count < 2000; ++count) {
    const Board board = boards.small();
    const RegionGraph graph(board);
    const int bound = graph.finishing_moves() + BlindBound(graph).steps;
    const int optimum = oracle_optimum(board);
    ASSERT_LE(bound, optimum) << show(board);
    met += bound == optimum ? 1 : 0;
  }
  EXPECT_GT(met, 1000);
}

TEST(Prover, IsExactWithAnyMemory) {
  Boards boards(12);
  for (int count = 0; count < 300; ++count) {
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

// Wide sets find cores by the front alone, and compare them in a window.
TEST(Prover, IsExactWhenItForgetsOnWideSets) {
  Boards boards(3);
  for (int count = 0; count < 6; ++count) {
    const Board board = boards.random(3, 300 + 40 * count, 4);
    const RegionGraph graph(board);
    const BlindBound blind(graph);
    const Tail tail(graph, blind, Prover::max_regions);
    ASSERT_GT(graph.size(), 512);
    const int others = oracle_optimum(board) - graph.finishing_moves();
    const auto prover = Prover::create(tail, 1U << 23U, detail::best_instruction_set());
    EXPECT_EQ(prover->decide(others - 1, always), Outcome::refuted);
    EXPECT_EQ(prover->decide(others, always), Outcome::solved);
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

TEST(Tail, BoundsTheOptimumFromBelowAndCanBeatTheBlindBound) {
  Boards boards(14);
  int improved = 0;
  for (int count = 0; count < 300; ++count) {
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

std::vector<Color> beam_answer(const Board& board, std::size_t width, std::size_t threads,
                               detail::InstructionSet set) {
  const RegionGraph graph(board);
  const Options options = unlimited();
  const detail::Best best(board, std::nullopt);
  detail::Budget budget(options, best);
  detail::Team team(budget);
  const auto result = beam_search(
      graph, width, [&](std::size_t /*depth*/) { return width; }, team, threads, set);
  EXPECT_TRUE(result.complete);
  std::vector<Color> answer = detail::complete_answer(graph, result.moves);
  EXPECT_EQ(answer.size(), result.moves.size() + static_cast<std::size_t>(graph.finishing_moves()));
  return answer;
}

TEST(Beam, DominanceLosesNoOptimumWhenNothingElseIsCut) {
  Boards boards(15);
  for (int count = 0; count < 600; ++count) {
    const Board board = boards.small();
    const std::vector<Color> answer = beam_answer(board, 20000, 1, detail::best_instruction_set());
    ASSERT_EQ(static_cast<int>(answer.size()), oracle_optimum(board)) << show(board);
    ASSERT_TRUE(oracle_solves(board, answer));
  }
}

TEST(Threads, BeamsAreTheSameOnAnyThreadsAndInstructionSet) {
  const Board board = Boards(16).random(30, 30, 9);
  const std::vector<Color> expected = beam_answer(board, 200, 1, detail::InstructionSet::portable);
  EXPECT_TRUE(oracle_solves(board, expected));
  for (const auto set : instruction_sets()) {
    EXPECT_EQ(beam_answer(board, 200, 3, set), expected);
  }
}

TEST(TrafficPlayer, SolvesWithAnyEffortAndImprovesWithMore) {
  const Board board = Boards(17).random(60, 60, 8);
  const RegionGraph graph(board);
  const std::vector<Color> rough = detail::complete_answer(graph, {}, 1, always);
  const std::vector<Color> careful = detail::complete_answer(graph, {}, 1000, always);
  EXPECT_TRUE(oracle_solves(board, rough));
  EXPECT_TRUE(oracle_solves(board, careful));
  EXPECT_LT(careful.size(), rough.size());
}

std::uint64_t plain_score(const RegionGraph& graph, const std::uint64_t* touched) {
  std::vector<std::uint64_t> distance(graph.size(), std::numeric_limits<std::uint64_t>::max());
  std::vector<Region> queue;
  for (Region region = 0; region < graph.size(); ++region) {
    if ((touched[region / 64] >> (region % 64) & 1U) != 0) {
      distance[region] = 0;
      queue.push_back(region);
    }
  }
  std::uint64_t score = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::uint64_t steps = distance[queue[next]];
    score += steps * static_cast<std::uint64_t>(8 * std::sqrt(static_cast<double>(steps)));
    for (const Region neighbor : graph.neighbors(queue[next])) {
      if (distance[neighbor] > steps + 1) {
        distance[neighbor] = steps + 1;
        queue.push_back(neighbor);
      }
    }
  }
  return score;
}

TEST(DistanceScorer, MatchesOneSearchForEachSet) {
  Boards boards(18);
  const RegionGraph graph(boards.random(25, 30, 4));
  const std::size_t words = detail::DistanceScorer::set_words(graph);
  for (const std::size_t count : {1U, 63U, 65U, 512U}) {
    std::vector<std::uint64_t> sets(count * words);
    for (std::size_t pick = 0; pick < 3 * count; ++pick) {
      const auto region =
          static_cast<std::size_t>(boards.between(0, static_cast<int>(graph.size()) - 1));
      sets[pick % count * words + region / 64] |= std::uint64_t{1} << (region % 64);
    }
    for (const auto set : instruction_sets()) {
      std::vector<std::uint64_t> scores(count);
      ASSERT_TRUE(detail::DistanceScorer::create(graph, set)->score(sets.data(), scores, always));
      for (std::size_t lane = 0; lane < count; ++lane) {
        ASSERT_EQ(scores[lane], plain_score(graph, &sets[lane * words]));
      }
    }
  }
}

TEST(Slabs, NeverOverlapAndReuseWhatIsGivenBack) {
  using Object = std::array<int, 4800>;
  detail::Slabs slabs(std::size_t{1} << 30U);
  detail::SlabList objects(slabs);
  for (int number = -1; number < 300; ++number) {
    (new (objects.add<Object>()) Object)->fill(number);
  }
  const Object* freed = &objects.at<Object>(0);
  objects.drop_first(1);
  EXPECT_EQ(slabs.bytes(), 300 * sizeof(Object));
  EXPECT_EQ(detail::SlabList(slabs).add<Object>(), freed);
  for (std::size_t number = 0; number < objects.size(); ++number) {
    const auto& object = objects.at<Object>(number);
    EXPECT_EQ(std::count(object.begin(), object.end(), number), 4800);
  }
}

TEST(Best, RefusesAFalseAnswerOrBound) {
  const Board board(1, 3, {0, 1, 0});
  detail::Best best(board, std::nullopt);
  EXPECT_THROW(best.offer({1}), std::logic_error);
  EXPECT_TRUE(best.offer({1, 0}));
  EXPECT_THROW(best.raise_bound(3), std::logic_error);
}

}  // namespace
}  // namespace floodit::test
