#include <gtest/gtest.h>

#include <utility>

#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

Estimate exactly(int moves) { return {moves, moves}; }
bool holds(Estimate estimate, int truth) {
  return estimate.at_least <= truth && truth <= estimate.at_most;
}

std::vector<Color> any_moves(const Board& board, Boards& boards, int most) {
  std::vector<Color> moves(static_cast<std::size_t>(boards.between(0, most)));
  for (Color& move : moves) {
    move = static_cast<Color>(boards.between(0, static_cast<int>(board.color_count()) - 1));
  }
  return moves;
}

TEST(Hint, AgreesWithTheOracleOnEveryColor) {
  Boards boards(61);
  for (int count = 0; count < sampled(500) && !HasFailure(); ++count) {
    const Board board = boards.small();
    const Hint found = hint(board, unlimited());
    EXPECT_EQ(found.moves_left, exactly(oracle_optimum(board)));
    EXPECT_TRUE(oracle_solves(board, found.moves));
    EXPECT_EQ(found.stop, Stop::proved);
    ASSERT_EQ(found.choices.size(), found.moves.empty() ? 0 : board.color_count());
    EXPECT_TRUE(found.moves.empty() || found.choices[0].color == found.moves[0]);
    for (const Choice& choice : found.choices) {
      EXPECT_EQ(choice.moves, exactly(1 + oracle_optimum(play(board, {choice.color}))))
          << show(board);
      EXPECT_EQ(choice.gains,
                verify(board, {choice.color}).cells_left < verify(board, {}).cells_left);
    }
  }
}

TEST(Review, AgreesWithTheOracleOnEveryMove) {
  Boards boards(62);
  for (int count = 0; count < sampled(400) && !HasFailure(); ++count) {
    Board position = boards.small();
    std::vector<Color> played = any_moves(position, boards, 10);
    int game = oracle_optimum(position);
    const int limit = game + boards.between(-1, 3);
    const Review found = review(position, played, limit, unlimited());
    EXPECT_EQ(found.par, exactly(game));
    std::optional<int> lost_after = game > limit ? std::optional(0) : std::nullopt;
    int made = 0;
    for (const ReviewedMove& move : found.moves) {
      const int next = ++made + oracle_optimum(play(position, {move.played}));
      EXPECT_EQ(move.game, exactly(next));
      EXPECT_EQ(move.lost, exactly(next - game));
      EXPECT_EQ(move.better.has_value(), next > game && !verify(position, {}).solved());
      EXPECT_TRUE(!move.better || made + oracle_optimum(play(position, {*move.better})) == game);
      lost_after = !lost_after && next > limit ? made : lost_after;
      position = play(position, {move.played});
      game = next;
    }
    EXPECT_EQ(found.limit_lost_after, lost_after);
    EXPECT_TRUE(oracle_solves(position, found.finish));
    EXPECT_EQ(made + static_cast<int>(found.finish.size()), game);
  }
}

TEST(Coach, FiguresHoldTheTruthWhenCutShort) {
  Boards boards(63);
  const Board board = boards.random(18, 18, 6);
  const std::vector<Color> played = {1, 2, 3, 0, 5, 4, 1};
  const Hint true_hint = hint(board, unlimited());
  const Review true_review = review(board, played, std::nullopt, unlimited());
  for (int poll = 0; poll < 400; poll += 1 + poll / 2) {
    int polls = 0;
    const Options options{.time_limit = std::nullopt, .cancelled = [&] { return polls++ >= poll; }};
    const Hint found = hint(board, options);
    EXPECT_TRUE(poll > 0 || found.stop == Stop::interrupted);
    for (const Choice& choice : found.choices) {
      const auto truth =
          std::find_if(true_hint.choices.begin(), true_hint.choices.end(),
                       [&](const Choice& other) { return other.color == choice.color; });
      EXPECT_TRUE(holds(choice.moves, truth->moves.at_most));
    }
    polls = 0;
    const Review graded = review(board, played, std::nullopt, options);
    for (std::size_t move = 0; move < played.size(); ++move) {
      EXPECT_TRUE(holds(graded.moves[move].game, true_review.moves[move].game.at_most));
      EXPECT_TRUE(holds(graded.moves[move].lost, true_review.moves[move].lost.at_most));
    }
  }
}

TEST(Coach, FiguresHoldTheOraclesWhereverTheyStop) {
  Boards boards(64);
  int unproved = 0;
  for (int count = 0; count < sampled(600) && !HasFailure(); ++count) {
    Board position = boards.varied(boards.small());
    if (!Boards::is_playable(position)) {
      continue;
    }
    const std::vector<Color> played = any_moves(position, boards, 20);
    const int last_poll = boards.between(0, 3);
    int polls = 0;
    const Options options{.time_limit = std::nullopt,
                          .cancelled = [&] { return polls++ >= last_poll; }};
    int rest = oracle_optimum(position);
    const Hint hinted = hint(position, options);
    EXPECT_TRUE(holds(hinted.moves_left, rest));
    for (const Choice& choice : hinted.choices) {
      EXPECT_TRUE(holds(choice.moves, 1 + oracle_optimum(play(position, {choice.color}))));
    }
    polls = 0;
    const Review found = review(position, played, std::nullopt, options);
    EXPECT_TRUE(holds(found.par, rest));
    int made = 0;
    bool all_proved = found.par.proved();
    for (const ReviewedMove& move : found.moves) {
      EXPECT_TRUE(!move.better ||
                  verify(position, {*move.better}).cells_left < verify(position, {}).cells_left);
      position = play(position, {move.played});
      const int before = std::exchange(rest, oracle_optimum(position));
      EXPECT_TRUE(holds(move.game, ++made + rest));
      EXPECT_TRUE(holds(move.lost, rest + 1 - before));
      EXPECT_NE(move.better, move.played);
      all_proved &= move.game.proved();
    }
    EXPECT_EQ(found.stop, all_proved ? Stop::proved : Stop::interrupted);
    EXPECT_EQ(found.finish.empty(), rest == 0);
    EXPECT_TRUE(oracle_solves(position, found.finish));
    unproved += all_proved ? 0 : 1;
  }
  EXPECT_GT(unproved, sampled(20));
}

// With no memory to search in, the opening is never proved, whatever the machine's speed.
TEST(Review, GradesTheEndOfAGameWhoseOpeningIsOutOfReach) {
  SKIP_IF_BRIEF()
  const Board board = Boards(65).random(40, 40, 8);
  std::vector<Color> played;
  while (!verify(board, played).solved()) {
    played.push_back(static_cast<Color>(played.size() % 8));
  }
  const Review found =
      review(board, played, std::nullopt, {.time_limit = std::nullopt, .memory_limit = 0});
  EXPECT_FALSE(found.par.proved());
  EXPECT_EQ(found.stop, Stop::memory);
  EXPECT_TRUE(found.finish.empty());
  for (std::size_t made = played.size() - 3; made <= played.size(); ++made) {
    const Board position =
        play(board, {played.begin(), played.begin() + static_cast<std::ptrdiff_t>(made)});
    EXPECT_EQ(found.moves[made - 1].game,
              exactly(static_cast<int>(made) + oracle_optimum(position)));
  }
}

TEST(Generator, NeverDealsASolvedBoard) {
  for (std::uint64_t number = 0; number < 200; ++number) {
    EXPECT_FALSE(verify(random_board({.rows = 1, .columns = 2, .colors = 2, .seed = 5}, number), {})
                     .solved());
  }
  EXPECT_THROW(static_cast<void>(random_board({.rows = 1, .columns = 1}, 1)),
               std::invalid_argument);
  EXPECT_THROW(static_cast<void>(random_board({.colors = 1}, 1)), std::invalid_argument);
}

TEST(Rating, CountsTheMovesOfPlainGreedyPlay) {
  for (std::uint64_t number = 0; number < 60; ++number) {
    const Board board =
        random_board(number % 2 == 0 ? Recipe{6, 7, 4, 6} : Recipe{3, 5, 9, 6}, number);
    int moves = 0;
    for (Board position = board; !verify(position, {}).solved(); ++moves) {
      Color best = 0;
      for (Color color = 1; color < board.color_count(); ++color) {
        best = verify(position, {color}).cells_left < verify(position, {best}).cells_left ? color
                                                                                          : best;
      }
      position = play(position, {best});
    }
    const Rating rating = rate(board, unlimited());
    EXPECT_EQ(rating.greedy, moves);
    EXPECT_EQ(rating.par, exactly(oracle_optimum(board)));
  }
}

TEST(Levels, AreJustTheBoardsThatFit) {
  const Series series{.recipe = {.rows = 5, .columns = 5, .colors = 4, .seed = 7},
                      .filter = {.par = Estimate{5, 6}, .difficulty = Difficulty::easy},
                      .layout = {.start = "center"}};
  std::uint64_t last = 0;
  for (std::uint64_t number = 1; number < 200; ++number) {
    Board board = random_board(series.recipe, number);
    board.set_start({2, 2});
    const int par = oracle_optimum(board);
    if (holds({5, 6}, par) && rate(board).difficulty == Difficulty::easy) {
      const Level level = next_level(series, last, unlimited());
      EXPECT_EQ(level.number, number);
      EXPECT_EQ(level.board, board);
      EXPECT_EQ(level.rating.par, exactly(par));
      last = number;
    }
  }
  EXPECT_GT(last, 100U);
}

TEST(Levels, GiveUpOnAParThatCannotBeMet) {
  Series series{.recipe = {.rows = 2, .columns = 3, .colors = 2}, .filter = {Estimate{6, 9}}};
  EXPECT_THROW(static_cast<void>(next_level(series, 0)), std::invalid_argument);
  series.filter.par = exactly(5);
  EXPECT_THROW(static_cast<void>(next_level(series, 0, {.time_limit = 0.0})), NoLevel);
  const Options cancelled{.time_limit = std::nullopt, .cancelled = [] { return true; }};
  EXPECT_THROW(static_cast<void>(next_level(series, 0, cancelled)), NoLevel);
}

}  // namespace
}  // namespace floodit::test
