#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "support.hpp"

namespace floodit::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each board as "format:row/row", and each error as its message.
std::vector<std::string> read(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream input(text);
  BoardReader reader(input, options);
  std::vector<std::string> seen;
  for (;;) {
    try {
      const auto puzzle = reader.next();
      if (!puzzle) {
        return seen;
      }
      const Board& board = puzzle->board;
      std::string rows = puzzle->format;
      for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
        const bool begins_row = cell % static_cast<std::size_t>(board.columns()) == 0;
        rows += cell == 0 ? ":" : (begins_row ? "/" : " ");
        rows += board.color_name(board.cells()[cell]);
      }
      seen.push_back(rows);
    } catch (const InputError& error) {
      seen.emplace_back(error.what());
    }
  }
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) {
    all += text;
  }
  return all;
}

TEST(Formats, AreDetectedAndRead) {
  EXPECT_THAT(read("3 2\nR G B\nG G R\n1 1\nB\n0 0\nignored"),
              ElementsAre("aoj:R G B/G G R", "aoj:B"));
  EXPECT_THAT(read("2\n0 1\n1 5\n0\n"), ElementsAre("poj:0 1/1 5"));
  EXPECT_THAT(read("123\n456\n\nred blue\r\nblue red"),
              ElementsAre("grid:1 2 3/4 5 6", "grid:red blue/blue red"));
  EXPECT_THAT(read("abcd\n123456789\n"), ElementsAre("line:a b/c d", "line:1 2 3/4 5 6/7 8 9"));
  EXPECT_THAT(read("# note\n2 2 9 # size\n08 8\n1\n2\n5\n1 2 2\n1 2\n"),
              ElementsAre("header:8 8/1 2", "header:1 2"));
  EXPECT_EQ(read_boards("2 2 3\n1 2 3 1\n7\n")[0].known_optimum, 7);
  EXPECT_EQ(read_boards("2 2 3\n1 2 3 1 0\n")[0].known_optimum, std::nullopt);
}

TEST(Formats, ThatLookAlikeAreToldApart) {
  EXPECT_THAT(read("1234\n2341\n3412\n"), ElementsAre("grid:1 2 3 4/2 3 4 1/3 4 1 2"));
  EXPECT_THAT(read("1 2 3\n2 3 1\n3 1 2\n"), ElementsAre("grid:1 2 3/2 3 1/3 1 2"));
  EXPECT_THAT(read("2 3 3\n2 3 1\n3 1 2\n"), ElementsAre("header:2 3 1/3 1 2"));
  EXPECT_EQ(read(repeated(std::string(144, '1') + "\n", 100)).size(), 100U);
  const std::string hundred = repeated(std::string(100, '1') + "\n", 100);
  EXPECT_THAT(read(hundred),
              ElementsAre(testing::AllOf(HasSubstr("--format grid"), HasSubstr("--format line"))));
  EXPECT_EQ(read(hundred, {.format = "grid"}).size(), 1U);
  EXPECT_EQ(read(hundred, {.format = "line"}).size(), 100U);
}

TEST(Formats, ABadBoardNamesItsLineAndTheRestAreRead) {
  EXPECT_THAT(read("121\n12\n111\n\n21\n12\n"),
              ElementsAre("line 2: this row has 2 cells, expected 3", "grid:2 1/1 2"));
  EXPECT_THAT(
      read("1234\n123\n4321\n", {.format = "line"}),
      ElementsAre("line:1 2/3 4", "line 2: 3 cells do not make a square board", "line:4 3/2 1"));
  EXPECT_THAT(read("2 2\nR G\nR X\n2 2\nR G\n1 1\nB\n"),
              ElementsAre("line 3: expected R, G or B, found 'X'",
                          "line 6: the board ends after 1 of its 2 rows", "aoj:B"));
  EXPECT_THAT(read("2 2 2\n1 2 3 1\n2 2 2\n1 2 2 1\n"),
              ElementsAre(HasSubstr("line 2: the header declares 2 colours"), "header:1 2/2 1"));
  EXPECT_THAT(read("2 4 2\n1 2 2 1\n"),
              ElementsAre("line 2: the board ends after 4 of its 8 cells"));
}

TEST(Formats, RefuseWhatIsNoBoard) {
  EXPECT_THAT(read(" \n"), ElementsAre(HasSubstr("empty")));
  EXPECT_THAT(read(std::string("1\0002", 3)), ElementsAre(HasSubstr("not a text file")));
  EXPECT_THAT(read("99999999999999999999 99999999999999999999 5\n1 2\n"),
              ElementsAre(HasSubstr("too large")));
  EXPECT_THAT(read("2 2 70000\n1 2 3 4\n"), ElementsAre(HasSubstr("too many colours")));
  EXPECT_THROW(read("1", {.format = "yaml"}), std::invalid_argument);
}

TEST(Start, IsFoundByNameOrNumber) {
  const auto start = [](const std::string& name) {
    return read_boards("12345\n12345\n12345\n12345", {.start = name})[0].board.start();
  };
  EXPECT_EQ(start(""), (Position{0, 0}));
  EXPECT_EQ(start("top-right"), (Position{0, 4}));
  EXPECT_EQ(start("bottom-left"), (Position{3, 0}));
  EXPECT_EQ(start("bottom-right"), (Position{3, 4}));
  EXPECT_EQ(start("center"), (Position{2, 2}));
  EXPECT_EQ(start("1,3"), (Position{1, 3}));
  EXPECT_THROW(start("4,0"), InputError);
  EXPECT_THROW(start("middle"), std::invalid_argument);
}

TEST(Moves, AreReadAsTheyAreWritten) {
  const Board board(1, 3, {0, 1, 2}, {"8", "light blue", "red"});
  EXPECT_EQ(write_moves(board, {1, 0, 2}), "light_blue 8 red");
  EXPECT_THAT(read_moves(board, "light_blue 08, red\r"), ElementsAre(1, 0, 2));
  EXPECT_THROW(static_cast<void>(read_moves(board, "red green")), InputError);
}

}  // namespace
}  // namespace floodit::test
