#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

TEST(Game, UndoesAndRedoesWithinItsLimit) {
  Game game(Board(1, 4, {0, 1, 2, 0}), {1}, 2);
  EXPECT_THAT(game.flooded(), testing::ElementsAre(true, true, false, false));
  EXPECT_FALSE(game.over_limit() || game.redo());
  game.play({2});
  EXPECT_TRUE(game.over_limit());
  EXPECT_THROW(game.play({0, 3}), std::invalid_argument);
  EXPECT_EQ(game.cells_left(), 1U);
  EXPECT_TRUE(game.restart());
  EXPECT_FALSE(game.undo() || game.restart());
  EXPECT_EQ(game.position(), game.opening());
  EXPECT_TRUE(game.redo() && game.redo() && game.undo());
  EXPECT_THAT(game.moves(), testing::ElementsAre(1));
  game.play({0});
  EXPECT_FALSE(game.redo());
  EXPECT_FALSE(Game(game.opening(), {1, 2, 0}, 3).over_limit());
  EXPECT_TRUE(Game(game.opening(), {1, 2, 0}, 2).over_limit());
}

TEST(Game, ResumesASaveAndAgreesWithTheOracle) {
  const Puzzle saved = read_boards(R"({"grid": [[1, 2, 3]], "played": [2], "limit": 5})")[0];
  EXPECT_EQ(Game::of(saved).position(), saved.board);
  EXPECT_EQ(Game::of(saved).move_limit(), 5);
  EXPECT_EQ(Game::of(saved, 1).move_limit(), 1);
  Boards boards(31);
  for (int count = 0; count < sampled(300); ++count) {
    const Board board = boards.varied(boards.small());
    if (!Boards::is_playable(board)) {
      continue;
    }
    for (Game game(board); !game.solved();) {
      game.play({static_cast<Color>(boards.between(0, static_cast<int>(board.color_count()) - 1))});
      ASSERT_EQ(game.solved(), oracle_solves(board, game.moves())) << show(board);
      ASSERT_EQ(game.cells_left(), verify(board, game.moves()).cells_left);
    }
  }
}

TEST(Game, AReviewKnowsWhenItCannotNameTheLosingMove) {
  const Board small(1, 4, {0, 1, 2, 0});
  const Review proved = review(small, {1, 0, 2}, 3);
  EXPECT_EQ(proved.limit_lost_after, 2);
  EXPECT_FALSE(proved.limit_maybe_lost_earlier);
  // With no time, only running out of moves shows that the limit is lost.
  const Board large = Boards(32).random(40, 40, 8);
  const int limit = solve(large, {.time_limit = 0}).lower_bound;
  const std::vector<Color> idle(static_cast<std::size_t>(limit) + 1, large.at({0, 0}));
  const Review unproved = review(large, idle, limit, {.time_limit = 0});
  EXPECT_GT(unproved.limit_lost_after, 0);
  EXPECT_TRUE(unproved.limit_maybe_lost_earlier);
}

TEST(Json, KeepsEveryNameAndReadsBack) {
  const Board board(1, 5, {0, 1, 2, 3, wall}, {"-1", "08", "a\"\n", "#"});
  EXPECT_EQ(write_json(Puzzle{.board = board, .move_limit = 4}),
            R"({"grid":[[-1,"08","a\"\u000a","#",null]],"start":[0,0],"wall":"","limit":4})");
  EXPECT_EQ(write_json(board, Result{{1, 3}, 1, Stop::time, 1.0625, {}}, 1),
            R"({"length":2,"moves":["08","#"],"lower_bound":1,"optimal":false,"stop":"time",)"
            R"("seconds":1.062500,"solvable":null})");
  Boards boards(33);
  for (int count = 0; count < sampled(200); ++count) {
    const Board varied = boards.varied(boards.small());
    if (Boards::is_playable(varied)) {
      const std::string text = write_json(Puzzle{.board = varied});
      EXPECT_EQ(write_json(read_boards(text).at(0)), text);
    }
  }
}

TEST(Json, AnObjectKeepsItsOrderWhenItIsExtended) {
  JsonObject object = estimate_json({2, 3});
  object.merge({{"note", "a\t\xFF"}, {"length", std::optional<int>()}}).erase("optimal");
  EXPECT_EQ(object.text(), "{\"length\":null,\"lower_bound\":2,\"note\":\"a\\t\uFFFD\"}");
}

TEST(Json, JavaScriptGetsItsOwnKeysAndNoNumberThatItWouldRound) {
  const std::string id = R"([-9007199254740992,"\",9007199254740992,",9007199254740991])";
  const JsonObject inner{{"a_b", "c_d"}, {"id", JsonValue::verbatim(id)}};
  const JsonObject outer{{"the_list", JsonValue::list(std::array{inner})}, {"seed", UINT64_MAX}};
  EXPECT_EQ(outer.text(),
            R"({"the_list":[{"a_b":"c_d","id":)" + id + R"(}],"seed":18446744073709551615})");
  EXPECT_EQ(outer.text(JsonStyle::javascript),
            R"({"theList":[{"aB":"c_d","id":["-9007199254740992","\",9007199254740992,",)"
            R"(9007199254740991]}],"seed":"18446744073709551615"})");
}

TEST(Graph, ListsEachEdgeOnce) {
  EXPECT_THAT(Board::graph({0, 1, 2}, {{2, 0}, {0, 2}, {1, 1}, {1, 0}}).edges(),
              testing::ElementsAre(Edge{0, 1}, Edge{0, 2}));
  EXPECT_TRUE(Board(1, 2, {0, 1}).edges().empty());
}

}  // namespace
}  // namespace floodit::test
