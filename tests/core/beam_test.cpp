// The searches for short answers.
#include "search/beam/beam.hpp"

#include <gtest/gtest.h>

#include "engine/pacer.hpp"
#include "engine/team.hpp"
#include "oracles/oracle.hpp"
#include "search/traffic/player.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using detail::RegionGraph;

bool never_stop() { return true; }

std::vector<Color> beam_answer(const Board& board, detail::BeamSize size,
                               detail::InstructionSet set = detail::best_instruction_set()) {
  const RegionGraph graph(board);
  const Options options = unlimited();
  const detail::Best best(board, std::nullopt);
  detail::Budget budget(options, best);
  detail::Team team(budget);
  const auto result =
      beam_search(graph, size, {[&](std::size_t /*depth*/) { return size.max_width; }}, team, set);
  EXPECT_TRUE(result.complete);
  std::vector<Color> answer = detail::complete_answer(graph, result.moves);
  EXPECT_EQ(answer.size(), result.moves.size() + static_cast<std::size_t>(graph.finishing_moves()));
  return answer;
}

TEST(Beam, DominanceLosesNoOptimumWhenNothingElseIsCut) {
  Boards boards(15);
  for (int count = 0; count < sampled(600); ++count) {
    const Board board = boards.small();
    const std::vector<Color> answer = beam_answer(board, {20000, 1, 1});
    ASSERT_EQ(static_cast<int>(answer.size()), oracle_optimum(board)) << show(board);
    ASSERT_TRUE(oracle_solves(board, answer));
  }
}

TEST(Threads, BeamsAreTheSameOnAnyThreadsAndInstructionSet) {
  const Board board = Boards(16).random(40, 40, 9);
  const std::vector<Color> expected =
      beam_answer(board, {200, 2, 1}, detail::InstructionSet::portable);
  EXPECT_TRUE(oracle_solves(board, expected));
  for (const auto set : instruction_sets()) {
    EXPECT_EQ(beam_answer(board, {200, 2, 3}, set), expected);
  }
}

TEST(Beam, FinishesAtAnyWidthOnAnyShape) {
  Boards boards(19);
  for (int count = 0; count < sampled(60); ++count) {
    const int rows = boards.between(1, 45);
    const int colors = count % 4 == 0 ? 300 : boards.between(2, 12);
    const Board board = boards.varied(boards.with_any_start(boards.random(rows, 40, colors)));
    if (Boards::is_playable(board)) {
      const auto width = static_cast<std::size_t>(boards.between(1, 4));
      const auto groups = static_cast<std::size_t>(boards.between(1, 3));
      ASSERT_TRUE(oracle_solves(board, beam_answer(board, {width, groups, 1}))) << show(board);
    }
  }
}

/// Stops at one poll, and goes on at all others.
class StopAtPoll final : public detail::Workers {
 public:
  explicit StopAtPoll(int poll) : polls_left_(poll) {}
  void run(std::size_t /*count*/, const std::function<void(std::size_t)>& job) override { job(0); }
  bool keep_going(std::size_t /*worker*/) override { return polls_left_-- != 0; }

 private:
  int polls_left_;
};

TEST(Beam, StopsAtAnyPollWithTheBeginningOfAnAnswer) {
  const Board board = Boards(20).random(32, 32, 4);
  const RegionGraph graph(board);
  bool complete = false;
  for (int poll = 0; !complete; ++poll) {
    StopAtPoll workers(poll);
    const auto result = beam_search(graph, {2, 1, 1}, {[](std::size_t /*depth*/) { return 2U; }},
                                    workers, detail::best_instruction_set());
    ASSERT_LE(result.moves.size(), static_cast<std::size_t>(poll));
    ASSERT_TRUE(oracle_solves(board, detail::complete_answer(graph, result.moves)));
    complete = result.complete;
  }
}

TEST(Pacer, EndsOnTimeWhenStatesCostMoreThanForeseen) {
  detail::Pacer pacer;
  double now = 0;
  const auto run_beam = [&](double per_state, const auto& choose_width) {
    pacer.begin_beam(1);
    for (int depth = 0; depth < 100; ++depth) {
      pacer.end_layer(now);
      const auto width = static_cast<std::size_t>(choose_width());
      pacer.begin_layer(now, width);
      now += depth % 25 == 0 ? 1 : 0;
      pacer.note_fixed_cost(now);
      now += per_state * static_cast<double>(width);
    }
    pacer.end_beam(now);
  };
  run_beam(1e-4, [] { return 10; });
  EXPECT_NEAR(pacer.seconds_at(1000), 14, 1e-6);
  run_beam(2e-4, [&] { return pacer.affordable_width(50 - now); });
  EXPECT_NEAR(now, 50, 0.01);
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

}  // namespace
}  // namespace floodit::test
