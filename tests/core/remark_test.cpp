#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support.hpp"

namespace floodit::test {
namespace {

Remark refusal_of(std::string_view text) {
  try {
    static_cast<void>(read_boards(text));
  } catch (const InputError& error) {
    EXPECT_EQ(in_words(remark_of(error)), error.cause());
    return remark_of(error);
  }
  return {};
}

std::string with_brackets(const Remark& remark) {
  return in_words(
      remark, [](const Phrase& phrase) { return "<" + phrase.option + " " + phrase.value + ">"; });
}

TEST(Remarks, NameOptionsAsData) {
  EXPECT_EQ(
      with_brackets(refusal_of("R G\ng R\n")),
      "'g' and 'G' could be one colour (<match_case false>) or two colours (<match_case true>)");
  const Puzzle joined = read_boards("1212\n2121\n\n1231\n3123\n", {.guess = true}).at(0);
  EXPECT_THAT(with_brackets(joined.remarks.at(0)),
              testing::HasSubstr("several boards (<split_at_blank_rows true>)"));
  EXPECT_EQ(joined.remarks.at(0).at(1).reading, "one board with blank rows");
  EXPECT_THAT(joined.doubts, testing::ElementsAre(in_words(joined.remarks.at(0))));
  EXPECT_EQ(in_words(remark_of(std::domain_error("plain"))), "plain");
}

TEST(Remarks, NameCellsAsDataThroughEveryReader) {
  for (const char* text : {"1#2\n1#2\n", R"({"grid": ["1#2", "1#2"]})"}) {
    EXPECT_THAT(refusal_of(text).at(0).cells, testing::ElementsAre(Position{0, 2}, Position{1, 2}));
  }
}

/// Only the options and the cells that are named.
std::string data_of(const Remark& remark) {
  std::string data;
  for (const Phrase& phrase : remark) {
    data += phrase.option.empty() ? "" : "<" + phrase.option + " " + phrase.value + ">";
    for (const Position cell : phrase.cells) {
      data += "(" + std::to_string(cell.row) + "," + std::to_string(cell.column) + ")";
    }
  }
  return data;
}

TEST(Remarks, OfABoardsRulesCarryTheirOptionsAndCells) {
  for (const auto& [members, data] : std::vector<std::pair<std::string, std::string>>{
           {R"("start": [0, 1])", "<start >(0,1)"},
           {R"("start": [7, 1])", "<start >(7,1)"},
           {R"("start": "middle")", "<start >"},
           {R"("start": [0, 2])", "(0,0)<start ><free true>"},
           {R"("start": [0, 0])", "(0,2)(0,3)<start ><free true>"},
           {R"("start": "best")", "(0,0)<start best><free true>"},
           {R"("start": "best", "rules": {"free": true})", "<free true><start best>"},
           {R"("rules": {"goal": 9})", "<goal >"},
           {R"("neighbors": 5)", "<neighbors >"},
           {R"("neighbors": "hex", "wrap": true)", "<neighbors hex><wrap true>"},
           {R"("neighbors": "triangle", "wrap": true)", "<neighbors triangle><wrap true>"},
           {R"("rules": {"free": true}, "played": [2], "played_cells": [[0, 1]])", "(0,1)"},
           {R"("rules": {"free": true}, "played": [2], "played_cells": [[3, 0]])", "(3,0)"}}) {
    EXPECT_EQ(data_of(refusal_of(R"({"grid": ["1#21"], )" + members + "}")), data) << members;
  }
  EXPECT_EQ(refusal_of(R"({"grid": ["1#)" + std::string(20'000, '2') + R"("]})").at(0).cells.size(),
            10'000U);
}

TEST(Remarks, OfTypedMovesCarryTheirCells) {
  try {
    static_cast<void>(read_taps(Board(1, 3, {0, 1, 0}), "1@0,2"));
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(data_of(remark_of(error)), "(0,2)<free true>");
    EXPECT_EQ(with_brackets(remark_of(error)),
              "move 1 is at cell 0,2, which is outside the flood; only the free game allows that");
  }
}

TEST(Remarks, CanBeMadeSafeForATerminal) {
  EXPECT_EQ(printable("é\x1b[2J\x7f\xc2\x9b\xff\xed\xa0\x80"),
            R"(é\x1b[2J\x7f\xc2\x9b\xff\xed\xa0\x80)");
}

}  // namespace
}  // namespace floodit::test
