// Each kind of input that could pass for another board is read right, doubted or refused.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "reading.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;

TEST(Misread, WhatIsNoBoardIsRefused) {
  for (const auto& [text, cause] : Cases{
           {"the quick brown fox", "not look like a board"},
           {"one two three\nfour five six\nseven eight nine\n", "not look like a board"},
           {"x = y + 1;", "could be"},
           {"edge(1,2).\nedge(2,3).\n", "could be a colour"},
           {"2|1|3\n2|3|1\n", "'|' could be a colour"},
           {"level-7/120210", "could be"},
           {"https://example.org/js/net.html#3x3:012112221,5", "'net', not to"},
           {"https://flood.example/twiddle#3x3%231", "'twiddle', not to"},
           {"sgtpuzzles:fifteen:4x4#123", "'fifteen', not to"},
           {"# see https://example.org/a for more", "not look like a board"},
           {"7\n\n12\n21\n", "stands alone"},
           {"abab  (my first row)\nbaba\nbbaa\naabb\n", "a note beside it"},
           {"1,2,3,this is where you begin,see below,more,and more\n2,3,1\n3,1,2\n",
            "a note beside"},
           {"2 3\n012\n110\n2\n", "'2' follows the 2 rows"},
           {"[1] 2\n2 [1]\n", "one start"},
       }) {
    EXPECT_THAT(read(text), ElementsAre(HasSubstr(cause))) << text;
  }
  EXPECT_THAT(read("the quick brown fox", {.format = "grid"}),
              ElementsAre("grid:the quick brown fox"));
}

TEST(Misread, WhatMayBeAnotherBoardIsAskedAboutOrDoubted) {
  for (const auto& [text, doubt] : Cases{
           {"hello", "not look like a board"},
           {"part", "not look like a board"},
           {"import os", "not look like a board"},
           {"[[0,1],[1,0]] start=1,1", "'start=1,1' follows"},
           {"12\n21\n\n2 1 2\n", "a note on the board above"},
           {"red,blue,red\nblue,not sure,red\n", "'not sure'"},
           {"你好世界", "not look like a board"},
           {"120\n1O2\n201\n", "'O'"},
           {"1 2 1\n2 *1 2\n", "'*1'"},
           {repeated("12", 12), "a board of 5x5"},
           {"First row: 1231\n2243\n3412\n1324\n", "a note beside it"},
           {"My hex board\n1231\n2243\n3412\n", "neighbors = hex"},
           {"2x2:0110,3,M1", "'M1' follows"},
           {"1 2 1\n 2 1 2\n1 1 2\n 2 2 1\n", "neighbors = hex"},
           {"121\n212\n112\n\n221\n", "split_at_blank_rows = false"},
           {"2 2\n1 2\n2 1\n", "skip_rows = 1"},
           {"2 3 3\n2 3 1\n3 1 2\n", "format = header"},
           {"5 2 3\n1 2 3 1 1\n2 1 3 1 2\n", "2 rows of 5"},
           {"1 1\nR\n0 0\n\n1 1\nG\n0 0\n", "what follows it was not read"},
           {std::string("1 1\nR\n0 0\n\0", 11), "what follows it was not read"},
           {R"({"nodes":[1,2],"edges":[[0,1]],"directed":true})", "direction"},
       }) {
    EXPECT_THAT(read(text).back(), HasSubstr(doubt)) << text;
    EXPECT_THAT(doubts_of(text), HasSubstr(doubt)) << text;
  }
}

TEST(Misread, OrdinaryBoardsRaiseNoDoubt) {
  for (const char* text :
       {"red blue green yellow", "cat dog\ndog cat\n", "RGBY", "abc\ndef\n", "XO\nOX\n", "1a\nf2\n",
        "🟥🟦🟩", "#f00 #0f0 #00f #ff0", "c1 c2 c3 c4", ".*\n*.\n", "12#\n211\n", "0120120",
        "# from https://example.org/boards\n121\n212\n211\n", "# mine\n2x2:0110,3\n# more of it\n",
        "2\n0 1\n1 0\n0\n\n\n",
        R"({"grid":[[1,2]],"id":7,"stars":3,"player":"Al","notes":"","name":"x","part":"a"})"}) {
    EXPECT_EQ(doubts_of(text), "") << text;
    EXPECT_EQ(read(text).size(), 1U) << text;
  }
}

TEST(Misread, ASizeMayStandAboveTheRows) {
  for (const char* text :
       {"2 3\n0 1 2\n1 1 0\n", "3 2\n012\n110", "3x2\n012\n110\n", "2 × 3\n\n012\n110\n"}) {
    EXPECT_THAT(read(text), ElementsAre("grid:0 1 2/1 1 0")) << text;
    EXPECT_EQ(doubts_of(text), "") << text;
  }
  EXPECT_THAT(read("2,3,\n0,1,2\n1,1,0\n"), ElementsAre("csv:0 1 2/1 1 0"));
  EXPECT_THAT(read("2 3\nR G B\nG G R\n"), ElementsAre("grid:R G B/G G R"));
  EXPECT_THAT(read("3 2\nR G Y\nG G R\n"), ElementsAre("grid:R G Y/G G R"));
  EXPECT_THAT(read("3\n003\n112\n221\n"), ElementsAre("grid:0 0 3/1 1 2/2 2 1"));
  EXPECT_THAT(read("1 3\nabc\n2 3\nabb\ncca\n"), ElementsAre("grid:a b c", "grid:a b b/c c a"));
}

TEST(Misread, ABracketedCellIsTheStart) {
  Board board = read_boards("012\n112\n221\n")[0].board;
  board.set_start({1, 2});
  for (const char* text :
       {"012\n11[2]\n221\n", "0 1 2\n1 1[2]\n2 2 1\n", "0,1,2\n1,1,[2]\n2,2,1\n", "01211[2]221",
        R"(["012","11[2]","221"])", "3 3\n0 1 2\n1 1 [ 2 ]\n2 2 1"}) {
    EXPECT_EQ(read_boards(text)[0].board, board) << text;
  }
  EXPECT_EQ(read_boards("[0]1\n11\n", {.start = "1,1"})[0].board.start(), (Position{1, 1}));
}

TEST(Misread, ATupleMayBeANodesId) {
  const Board board = read_boards(R"({"nodes":[{"id":[0,"a"],"color":1},{"id":[[0],1],"color":2}],
      "links":[{"source":[0,"a"],"target":[[0],1]}],"start":[[0],1]})")[0]
                          .board;
  EXPECT_THAT(board.edges(), ElementsAre(Edge{0, 1}));
  EXPECT_EQ(board.start(), (Position{0, 1}));
}

/// Gives a text, and then another for ever.
class Endless final : public std::streambuf {
 public:
  Endless(std::string first, const std::string& again)
      : first_(std::move(first)), again_(repeated(again, 256)) {
    setg(first_.data(), first_.data(), first_.data() + first_.size());
  }

 protected:
  int_type underflow() override {
    setg(again_.data(), again_.data(), again_.data() + again_.size());
    return traits_type::to_int_type(again_[0]);
  }

 private:
  std::string first_;
  std::string again_;
};

TEST(Misread, EndlessInputIsRefused) {
  SKIP_IF_BRIEF()
  for (const auto& [first, again, cause] : std::vector<std::array<std::string, 3>>{
           {"", repeated("12", 500) + "\n", "no other board begins"},
           {"", "\n", "blank lines in a row"},
           {"", "# a\n", "lines of comments"},
           {R"({"grid":[[1,2]],"played":[)", repeated("1,", 500) + "\n", "list is too large"},
           {"SAVEFILE:1:x\n", "MOVE:2:M1" + std::string(60, ' ') + "\n", "at most 262144 records"},
           {"", "2x2:0\n", "bad boards in a row"},
       }) {
    Endless buffer(first, again);
    std::istream input(&buffer);
    EXPECT_THAT(read(input), Contains(HasSubstr(cause))) << first << again;
  }
}

TEST(Misread, AJudgesBoardIsGivenBeforeMoreIsRead) {
  class Waiting final : public std::stringbuf {
   public:
    using std::stringbuf::stringbuf;

   protected:
    int_type underflow() override { throw std::logic_error("this would wait"); }
  };
  Waiting buffer("3\n0 1 2\n1 1 2\n2 2 1\n");
  std::istream input(&buffer);
  EXPECT_TRUE(BoardReader(input).next());
}

}  // namespace
}  // namespace floodit::test
