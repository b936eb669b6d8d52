#include <gmock/gmock.h>

#include <numeric>

#include "fixed_rules.hpp"
#include "free_boards.hpp"
#include "levels/playtest.hpp"
#include "oracles/oracle.hpp"

namespace floodit::test {
namespace {

void expect_the_oracles_count(const Board& board) {
  SCOPED_TRACE(show_with_rules(board));
  const Assessment found = assess(board, unlimited(), 1'000'000);
  const int count = oracle_shortest_answers(board);
  EXPECT_EQ(found.solutions, count);
  EXPECT_TRUE(found.all_solutions);
  EXPECT_EQ(found.stop, Stop::proved);
  // A simulated game that beat par would have broken a rule.
  const std::vector<int> lengths = detail::simulate_games(board, unlimited());
  EXPECT_GE(lengths.front(), found.rating.par.at_most);
}

TEST(Assess, CountsShortestAnswersAsTheOracleDoes) {
  Boards boards(151);
  for (int round = 0; round < sampled(80); ++round) {
    const Board board = round % 2 == 0 ? boards.small() : boards.varied(boards.small());
    if (Boards::is_playable(board)) {
      expect_the_oracles_count(board);
    }
  }
}

TEST(Assess, CountsUnderAGoalAndABestStart) {
  Boards boards(152);
  for (int round = 0; round < sampled(60); ++round) {
    expect_the_oracles_count(small_with_fixed_rules(boards));
  }
}

TEST(Assess, CountsInTheFreeGame) {
  FreeBoards boards(153);
  for (int round = 0; round < sampled(120); ++round) {
    expect_the_oracles_count(boards.tiny());
  }
}

/// Its leaves may be played in any order.
Board star_of(int leaves) {
  std::vector<Color> nodes(static_cast<std::size_t>(leaves) + 1);
  std::iota(nodes.begin(), nodes.end(), Color{0});
  std::vector<Edge> edges;
  for (int leaf = 1; leaf <= leaves; ++leaf) {
    edges.emplace_back(0, leaf);
  }
  return Board::graph(nodes, edges);
}

TEST(Assess, TheCapIsNeverTakenForTheCount) {
  for (const auto& [cap, count, all] : {std::tuple(1, 1, false), std::tuple(23, 23, false),
                                        std::tuple(24, 24, true), std::tuple(25, 24, true)}) {
    const Assessment found = assess(star_of(4), unlimited(), cap);
    EXPECT_EQ(found.solutions, count);
    EXPECT_EQ(found.all_solutions, all);
    EXPECT_EQ(found.stop, Stop::proved);
  }
  EXPECT_EQ(assess(star_of(30)).solutions, default_max_solutions);
  EXPECT_THROW(static_cast<void>(assess(star_of(4), {}, 0)), std::invalid_argument);
}

TEST(Assess, WhatIsCutShortSaysSo) {
  const Board board = Boards(154).random(5, 5, 4);
  const Assessment whole = assess(board, unlimited());
  int cut_counts = 0;
  for (int polls = 0;; polls += 1 + polls / 30) {
    int left = polls;
    const Assessment found =
        assess(board, {.time_limit = std::nullopt, .cancelled = [&] { return left-- <= 0; }});
    if (found.stop == Stop::proved) {
      EXPECT_EQ(found.solutions, whole.solutions);
      EXPECT_EQ(found.playtest.value_or(Playtest()).chances,
                whole.playtest.value_or(Playtest()).chances);
      break;
    }
    EXPECT_EQ(found.stop, Stop::interrupted);
    EXPECT_FALSE(found.all_solutions);
    EXPECT_LE(found.solutions, whole.solutions);
    cut_counts += found.solutions ? 1 : 0;
  }
  EXPECT_GT(cut_counts, 0);
  const Assessment cramped = assess(star_of(12), {.memory_limit = 100'000}, 1'000'000'000);
  EXPECT_EQ(cramped.stop, Stop::memory);
  EXPECT_FALSE(cramped.all_solutions);
}

TEST(Playtest, SumsUpTheGames) {
  const Playtest playtest = detail::playtest_of({5, 6, 6, 6, 6, 6, 6, 6, 9, 10}, 5);
  EXPECT_DOUBLE_EQ(playtest.score, 1.6);
  EXPECT_THAT(playtest.chances, testing::ElementsAre(0.1, 0.8, 0.8, 0.8, 0.9, 1));
  EXPECT_THAT(playtest.stars, testing::ElementsAre(5, 6, 9));
  EXPECT_THAT(detail::playtest_of({3, 3}, 3).stars, testing::ElementsAre(3, 4, 5));
}

TEST(Playtest, TheColoursOrderChangesNothing) {
  FreeBoards boards(155);
  for (const Rules& rules : {Rules{}, Rules{.free = true}, Rules{.best_start = true}}) {
    Board board = with_rules(boards.random(6, 6, 4), rules);
    const std::vector<int> lengths = detail::simulate_games(board, unlimited());
    EXPECT_LT(lengths.front(), lengths.back());
    std::vector<Color> cells = board.cells();
    for (Color& cell : cells) {
      cell = 3 - cell;
    }
    board.set_cells(cells);
    EXPECT_EQ(detail::simulate_games(board, unlimited()), lengths);
  }
}

}  // namespace
}  // namespace floodit::test
