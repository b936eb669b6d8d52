// Hints, reviews, ratings and levels under the free game, a goal and a best start.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "board/replay.hpp"
#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test::coach_rules {
namespace {

Color any_color(const Board& board, Boards& boards) {
  return static_cast<Color>(boards.between(0, static_cast<int>(board.color_count()) - 1));
}

/// In any layout, with at least one of the rules, and of at most so many cells if it is free.
Board ruled_board(Boards& boards, int most_free_cells = 9) {
  for (;;) {
    const int kind = boards.between(0, 2);
    const int rows = boards.between(1, 3);
    const int columns = boards.between(1, kind == 0 ? most_free_cells / rows : 5);
    Board board = boards.varied(boards.with_any_start(boards.random(rows, columns, 3)));
    Rules rules{.free = kind == 0, .best_start = kind == 1};
    if (kind == 2 || boards.between(0, 1) == 0) {
      rules.goal = any_color(board, boards);
    }
    board.set_rules(rules);
    if (Boards::is_playable(board)) {
      return board;
    }
  }
}

std::vector<Position> open_cells(const Board& board) {
  std::vector<Position> cells;
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      if (board.at({row, column}) != wall) {
        cells.push_back({row, column});
      }
    }
  }
  return cells;
}

Board after(const Board& board, Tap tap) { return replay(board, {tap}).board; }

std::vector<Tap> any_taps(Board position, Boards& boards) {
  const std::vector<Position> cells = open_cells(position);
  std::vector<Tap> taps(static_cast<std::size_t>(boards.between(0, 9)));
  for (Tap& tap : taps) {
    const int cell = boards.between(0, static_cast<int>(cells.size()) - 1);
    tap = {position.needs_taps() ? cells[static_cast<std::size_t>(cell)] : position.start(),
           any_color(position, boards)};
    position = after(position, tap);
  }
  return taps;
}

int region_size(const Board& board, Position cell) {
  const std::vector<bool> inside = detail::region_cells(board, cell);
  return static_cast<int>(std::count(inside.begin(), inside.end(), true));
}

int region_count(const Board& board) {
  std::set<std::vector<bool>> regions;
  for (const Position cell : open_cells(board)) {
    regions.insert(detail::region_cells(board, cell));
  }
  return static_cast<int>(regions.size());
}

/// With no limit, or cancelled at one of the first polls.
Options perhaps_cut_short(Boards& boards) {
  Options options = unlimited();
  if (boards.between(0, 1) == 0) {
    options.cancelled = [left = std::make_shared<int>(boards.between(0, 3))] {
      return --*left < 0;
    };
  }
  return options;
}

void expect_holds(Estimate estimate, int truth, Stop stop) {
  EXPECT_LE(estimate.at_least, truth);
  EXPECT_GE(estimate.at_most, truth);
  EXPECT_TRUE(estimate.proved() || stop == Stop::interrupted);
}

TEST(HintUnderRules, AgreesWithTheOracleWhereverItStops) {
  Boards boards(141);
  int cut_short = 0;
  for (int count = 0; count < sampled(500) && !HasFailure(); ++count) {
    const Board board = ruled_board(boards);
    SCOPED_TRACE(write_json(Puzzle{board}));
    const Options options = perhaps_cut_short(boards);
    const Hint found = hint(board, options);
    EXPECT_TRUE(options.cancelled || found.stop == Stop::proved);
    cut_short += found.stop == Stop::proved ? 0 : 1;
    expect_holds(found.moves_left, oracle_optimum(board), found.stop);
    EXPECT_TRUE(oracle_solves_by_taps(board, found.taps));
    EXPECT_EQ(found.moves, colors_of(found.taps));
    EXPECT_EQ(std::ssize(found.taps), found.moves_left.at_most);
    ASSERT_EQ(found.choices.empty(), found.taps.empty());
    if (found.taps.empty()) {
      continue;
    }
    EXPECT_EQ((Tap{found.choices[0].cell, found.choices[0].color}), found.taps[0]);
    EXPECT_TRUE(board.rules().free || found.choices.size() == board.color_count());
    for (const Choice& choice : found.choices) {
      const Board next = after(board, {choice.cell, choice.color});
      expect_holds(choice.moves, 1 + oracle_optimum(next), found.stop);
      EXPECT_EQ(choice.gains, region_count(next) < region_count(board));
    }
  }
  EXPECT_GT(cut_short, sampled(10));
}

TEST(HintUnderRules, WeighsTheFreeTapThatMergesMostInEachOtherColor) {
  Boards boards(142);
  for (int count = 0; count < sampled(100) && !HasFailure(); ++count) {
    Board board = boards.random(2, 4, 4);
    board.set_rules({.free = true});
    const Hint found = hint(board, unlimited());
    std::map<Color, int> wanted;
    std::map<Color, int> given;
    const auto note = [&](std::map<Color, int>& most, Tap tap) {
      const int merged = region_count(board) - region_count(after(board, tap));
      if (merged > 0 && tap.color != found.moves.front()) {
        most[tap.color] = std::max(most[tap.color], merged);
      }
    };
    for (const Position cell : open_cells(board)) {
      for (Color color = 0; color < board.color_count(); ++color) {
        note(wanted, {cell, color});
      }
    }
    for (const Choice& choice : found.choices) {
      note(given, {choice.cell, choice.color});
    }
    EXPECT_EQ(given, wanted) << show(board);
    EXPECT_EQ(found.choices.size(), wanted.size() + 1);
  }
}

TEST(ReviewUnderRules, AgreesWithTheOracleWhereverItStops) {
  Boards boards(143);
  int cut_short = 0;
  std::set<std::pair<bool, bool>> lost_more_than_one;
  for (int count = 0; count < sampled(600) && !HasFailure(); ++count) {
    Board position = ruled_board(boards, 8);
    const Rules rules = position.rules();
    const std::vector<Tap> played = any_taps(position, boards);
    SCOPED_TRACE(write_json(Puzzle{position}) + write_taps(position, played));
    int rest = oracle_optimum(position);
    const int limit = rest + boards.between(-1, 3);
    const Options options = perhaps_cut_short(boards);
    const Review found = review_taps(position, played, limit, options);
    EXPECT_TRUE(options.cancelled || found.stop == Stop::proved);
    cut_short += found.stop == Stop::proved ? 0 : 1;
    expect_holds(found.par, rest, found.stop);
    std::optional<int> lost_after = rest > limit ? std::optional(0) : std::nullopt;
    ASSERT_EQ(found.moves.size(), played.size());
    int made = 0;
    for (const ReviewedMove& move : found.moves) {
      const Tap tap = played[static_cast<std::size_t>(made++)];
      EXPECT_EQ((Tap{move.cell, move.played}), tap);
      const Board next = after(position, tap);
      const int before = std::exchange(rest, oracle_optimum(next));
      const int lost = rest + 1 - before;
      expect_holds(move.game, made + rest, found.stop);
      expect_holds(move.lost, lost, found.stop);
      EXPECT_TRUE(found.stop != Stop::proved ||
                  move.better.has_value() == (lost > 0 && before > 0));
      if (move.better && move.lost.at_least > 0 && move.game.proved()) {
        const int instead = oracle_optimum(after(position, {move.better_cell, *move.better}));
        EXPECT_LT(instead, rest);
        EXPECT_TRUE(found.stop != Stop::proved || instead + 1 == before);
      }
      if (lost > 1) {
        lost_more_than_one.emplace(rules.free, rules.best_start);
      }
      lost_after = !lost_after && made + rest > limit ? made : lost_after;
      position = next;
    }
    if (found.stop == Stop::proved || (found.limit_lost_after && !found.limit_maybe_lost_earlier)) {
      EXPECT_EQ(found.limit_lost_after, lost_after);
    }
    EXPECT_EQ(found.finish.empty(), rest == 0);
    EXPECT_EQ(found.finish, colors_of(found.finish_taps));
    EXPECT_TRUE(oracle_solves_by_taps(position, found.finish_taps));
  }
  EXPECT_GT(cut_short, sampled(10));
  EXPECT_EQ(lost_more_than_one.size(), 3U);
}

TEST(ReviewUnderRules, TakesAnyCellOfARegionAsTheSameMove) {
  Board board(1, 5, {0, 1, 1, 1, 0});
  board.set_rules({.free = true});
  for (int column = 1; column <= 3; ++column) {
    const Review found = review_taps(board, {{{0, column}, 0}});
    EXPECT_EQ(found.moves[0].lost, (Estimate{0, 0}));
    EXPECT_FALSE(found.moves[0].better);
  }
  EXPECT_THROW(static_cast<void>(review(board, {0})), std::invalid_argument);
}

/// As docs/levels.md words it, on plain cells.
int plain_greedy_moves(const Board& opening) {
  Board board = opening;
  board.set_rules({.free = true});
  const auto best_tap = [&](const std::vector<Position>& cells) {
    Tap best{cells.front(), board.at(cells.front())};
    for (const Position cell : cells) {
      for (Color color = 0; color < board.color_count(); ++color) {
        if (region_size(after(board, {cell, color}), cell) >
            region_size(after(board, best), best.cell)) {
          best = {cell, color};
        }
      }
    }
    return best;
  };
  int moves = 0;
  std::vector<int> islands_in(board.color_count());
  for (std::vector<Position> starts = opening.needs_taps() ? open_cells(board)
                                                           : std::vector{board.start()};
       !starts.empty();) {
    const Position start = best_tap(starts).cell;
    for (Tap tap = best_tap({start}); tap.color != board.at(start); tap = best_tap({start})) {
      board = after(board, tap);
      ++moves;
    }
    ++islands_in[board.at(start)];
    const std::vector<bool> island = detail::region_cells(board, start);
    std::erase_if(starts, [&](Position cell) {
      const int number = cell.row * board.columns() + cell.column;
      return island[static_cast<std::size_t>(number)];
    });
  }
  const auto last = opening.rules().goal ? islands_in.begin() + *opening.rules().goal
                                         : std::max_element(islands_in.begin(), islands_in.end());
  *last = 0;
  for (const int islands : islands_in) {
    moves += islands;
  }
  return moves;
}

TEST(RatingUnderRules, CountsTheMovesOfPlainGreedyPlay) {
  Boards boards(144);
  for (int count = 0; count < sampled(400) && !HasFailure(); ++count) {
    const Board board = ruled_board(boards);
    SCOPED_TRACE(write_json(Puzzle{board}));
    const Rating rating = rate(board, unlimited());
    expect_holds(rating.par, oracle_optimum(board), Stop::proved);
    EXPECT_EQ(rating.greedy, plain_greedy_moves(board));
    EXPECT_GE(rating.greedy, rating.par.at_most);
  }
}

TEST(LevelsUnderRules, AreJustTheBoardsThatFit) {
  const std::vector<ReadOptions> layouts = {{.neighbors = Neighbors::triangle, .free = true},
                                            {.free = true, .goal = "3"},
                                            {.start = "best", .goal = "1"},
                                            {.goal = "2"}};
  for (const ReadOptions& layout : layouts) {
    const Series series{{2, 3, 3, 8}, {.par = Estimate{3, 3}}, layout};
    std::uint64_t last = 0;
    for (std::uint64_t number = 1; number < 40; ++number) {
      Board board = random_board(series.recipe, number);
      lay_out(board, layout);
      if (oracle_optimum(board) == 3) {
        const Level level = next_level(series, std::exchange(last, number), unlimited());
        EXPECT_EQ(level.number, number);
        EXPECT_EQ(level.board, board);
      }
    }
    EXPECT_GT(last, 20U);
  }
}

TEST(LevelsUnderRules, MayTakeAMoveForEveryCellWithAGoal) {
  Series series{{1, 2, 2, 0}, {.par = Estimate{2, 2}}, {.goal = "1"}};
  EXPECT_EQ(oracle_optimum(next_level(series, 0).board), 2);
  series.filter.par = {3, 3};
  EXPECT_THROW(static_cast<void>(next_level(series, 0)), std::invalid_argument);
}

}  // namespace
}  // namespace floodit::test::coach_rules
