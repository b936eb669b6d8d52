#include <gmock/gmock.h>

#include <floodit/floodit.hpp>
#include <random>

#include "support.hpp"

namespace floodit::test {
namespace {

Board with_rules_of_taps(Board board, const Rules& rules) {
  board.set_rules(rules);
  return board;
}

Board three_words(const Rules& rules) {
  return with_rules_of_taps(Board(2, 3, {0, 1, 2, 2, wall, 0}, {"red", "light blue", "8"}), rules);
}

std::string fault_of_taps(const Board& board, std::string_view text) {
  try {
    return "read as " + write_taps(board, read_taps(board, text));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(TapText, GivesACellOnlyWhereOneIsNeeded) {
  const std::vector<Tap> taps = {{{0, 0}, 1}, {{0, 0}, 2}};
  EXPECT_EQ(write_taps(three_words({.free = true}), taps), "light_blue@0,0 8@0,0");
  EXPECT_EQ(write_taps(three_words({.best_start = true}), taps), "light_blue@0,0 8");
  EXPECT_EQ(write_taps(three_words({}), taps), "light_blue 8");
  const Board graph = with_rules_of_taps(Board::graph({0, 1}, {{0, 1}}), {.free = true});
  EXPECT_EQ(write_taps(graph, {{{0, 1}, 0}}), "0@1");
}

TEST(TapText, IsReadAsPeopleTypeIt) {
  const std::vector<Tap> expected = {{{1, 2}, 1}, {{0, 1}, 2}};
  for (const char* text : {"light_blue@1,2 8@0,1", "Light Blue@1,2, 8@0,1\r\n",
                           "light blue @ 1, 2; 08 @ 0, 1", R"(["light blue@1,2", "8@0,1"])",
                           "L@(1, 2)\n8@[0,1]", "L@1,2,8@0,1", "L@01,2\u00A08@0,1"}) {
    EXPECT_EQ(read_taps(three_words({.free = true}), text), expected) << text;
  }
}

TEST(TapText, MovesWithoutCellsAreOnTheStart) {
  const std::vector<Tap> expected = {{{0, 1}, 0}, {{0, 1}, 2}, {{0, 1}, 1}};
  EXPECT_EQ(read_taps(three_words({.best_start = true}), "red@0,1 8, light blue"), expected);
  Board board = three_words({});
  board.set_start({0, 1});
  EXPECT_EQ(read_taps(board, "red 8 light blue"), expected);
  EXPECT_EQ(read_taps(board, "red 8@0,1 light blue"), expected);
}

TEST(TapText, ErrorsNameTheMoveAndTheCause) {
  using testing::HasSubstr;
  const Board board = three_words({.free = true});
  for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
           {"red@0,1 pink@0,0", "move 2, 'pink', is not a colour"},
           {"red@0,1 8 red@0,0", "move 2 needs a cell in the free game, as in 8@3,4"},
           {"red@0,1 8@0", "move 2 needs ROW,COL after its @, but has '@0'"},
           {"red@-1,0", "move 1 needs ROW,COL"},
           {"red@0,1x", "move 1 needs ROW,COL"},
           {"red@0,4294967296", "move 1 needs ROW,COL"},
           {"red@0,1 @0,0", "move 2 has no colour"},
           {"red@1,1", "is a wall"},
           {"red@2,0", "is off the board"}}) {
    EXPECT_THAT(fault_of_taps(board, text), HasSubstr(cause));
  }
  EXPECT_THAT(fault_of_taps(three_words({}), "red@1,2"), HasSubstr("outside the flood"));
}

TEST(TapText, ReadsBackWhateverTheNamesHold) {
  const std::vector<std::string> names = {"@",   "a",     "a@0,1", "a@1", ",",   "a@0,1,",
                                          "0,1", "a b@0", "0",     "1",   "a;b", "(0"};
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases on every run.
  const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
  for (int trial = 0; trial < sampled(1200); ++trial) {
    const Rules rules{.free = trial % 3 == 0, .best_start = trial % 3 == 1};
    const Board board = with_rules_of_taps(
        trial % 2 == 0 ? Board(1, 2, {0, 1}, names) : Board::graph({0, 1}, {{0, 1}}, names), rules);
    Position cell{0, rules.best_start ? below(2) : 0};
    std::vector<Tap> taps(static_cast<std::size_t>(below(5)));
    for (Tap& tap : taps) {
      cell.column = rules.free ? below(2) : cell.column;
      tap = {cell, static_cast<Color>(below(names.size()))};
    }
    const std::string text = write_taps(board, taps);
    ASSERT_EQ(read_taps(board, text), taps) << text;
  }
}

TEST(TapText, NamesNodesByTheirIds) {
  Board graph = with_rules_of_taps(Board::graph({0, 1, 0}, {{0, 1}, {1, 2}}), {.free = true});
  EXPECT_THROW(graph.set_node_ids({"a", "b"}), std::invalid_argument);
  EXPECT_THROW(graph.set_node_ids({"a", "b", R"("a")"}), std::invalid_argument);
  graph.set_node_ids({"great hall", "(0, 'a')", "0"});
  EXPECT_THAT(graph.node_ids(), testing::ElementsAre(R"("great hall")", R"([0,"a"])", "0"));
  const std::vector<Tap> taps = {{{0, 0}, 1}, {{0, 2}, 1}, {{0, 1}, 0}};
  EXPECT_EQ(write_taps(graph, taps), R"(1@great_hall 1@0 0@(0,"a"))");
  EXPECT_EQ(read_taps(graph, "1@'great hall', 1@0, 0@[0, a]"), taps);
  EXPECT_EQ(graph.find_node("1"), std::nullopt);
  graph.set_node_ids({"0", "1", "2"});
  EXPECT_TRUE(graph.node_ids().empty());
  EXPECT_EQ(graph.find_node("1"), 1);
}

TEST(LayOut, KeepsTheRulesThatTheOptionsLeaveAlone) {
  Board board = three_words({.free = true, .goal = 1});
  lay_out(board, {});
  EXPECT_EQ(board.rules(), (Rules{.free = true, .goal = 1}));
  lay_out(board, {.goal = "RED"});
  EXPECT_EQ(board.rules(), (Rules{.free = true, .goal = 0}));
  EXPECT_THROW(lay_out(board, {.start = "0,1"}), std::invalid_argument);
  lay_out(board, {.start = "0,1", .free = false});
  EXPECT_EQ(board.rules(), (Rules{.goal = 0}));
  EXPECT_EQ(board.start(), (Position{0, 1}));
}

TEST(LayOut, ASavedGameHasItsTapsUnderAnyRules) {
  const std::string saved = R"({"grid":[[1,2,1]],"played":[1],"played_cells":[[0,1]],"start":)";
  const Puzzle chosen = read_boards(saved + R"("best"})").at(0);
  EXPECT_EQ(chosen.played_taps, (std::vector<Tap>{{{0, 1}, 0}}));
  EXPECT_EQ(chosen.board.start(), (Position{0, 1}));
  EXPECT_FALSE(chosen.board.needs_taps());
  const Puzzle fixed = read_boards(saved + "[0,1]}").at(0);
  EXPECT_EQ(fixed.played_taps, chosen.played_taps);
  EXPECT_EQ(fixed.board, chosen.board);
}

}  // namespace
}  // namespace floodit::test
