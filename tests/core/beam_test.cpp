// The searches for short answers, and the beam's scorer.
#include "search/beam/beam.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "engine/team.hpp"
#include "lanes/distance_scorer.hpp"
#include "oracle.hpp"
#include "search/greedy/greedy.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using detail::Region;
using detail::RegionGraph;

bool never_stop() { return true; }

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
  const std::vector<Color> rough = detail::complete_answer(graph, {}, 1, never_stop);
  const std::vector<Color> careful = detail::complete_answer(graph, {}, 1000, never_stop);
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
      ASSERT_TRUE(detail::DistanceScorer::create(graph, set)->score(sets.data(), scores, never_stop));
      for (std::size_t lane = 0; lane < count; ++lane) {
        ASSERT_EQ(scores[lane], plain_score(graph, &sets[lane * words]));
      }
    }
  }
}

}  // namespace
}  // namespace floodit::test
