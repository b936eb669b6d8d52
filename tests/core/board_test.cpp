#include <gtest/gtest.h>

#include <set>

#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

TEST(Board, RefusesPartsThatMakeNoBoard) {
  EXPECT_THROW(Board(0, 1, {}), std::invalid_argument);
  EXPECT_THROW(Board(2, 2, {0, 1, 2}), std::invalid_argument);
  EXPECT_THROW(Board(1 << 30, 1 << 30, {0}), std::invalid_argument);
  EXPECT_THROW(Board(1, 1, {max_colors}), std::invalid_argument);
  EXPECT_THROW(Board(1, 2, {0, 1}, {"red"}), std::invalid_argument);
  EXPECT_THROW(Board(1, 2, {0, 1}, {"red", "red"}), std::invalid_argument);
  EXPECT_THROW(Board(1, 2, {0, 1}).set_start({1, 0}), std::invalid_argument);
}

TEST(Verify, AgreesWithTheOracleOnRandomMoves) {
  Boards boards(31);
  int solved = 0;
  for (int count = 0; count < sampled(3000); ++count) {
    const Board board = boards.small();
    std::vector<Color> moves(static_cast<std::size_t>(boards.between(0, 20)));
    for (Color& move : moves) {
      move = static_cast<Color>(boards.between(0, static_cast<int>(board.color_count()) - 1));
    }
    ASSERT_EQ(verify(board, moves).solved(), oracle_solves(board, moves)) << show(board);
    solved += verify(board, moves).solved() ? 1 : 0;
  }
  EXPECT_GT(solved, sampled(500));
  EXPECT_LT(solved, 2500);
}

TEST(Verify, CountsTheCellsLeftAndRefusesUnknownColors) {
  const Board board(2, 2, {0, 1, 2, 2});
  EXPECT_EQ(verify(board, {1, 1}).cells_left, 2U);
  EXPECT_THROW(static_cast<void>(verify(board, {3})), std::invalid_argument);
}

TEST(Palette, DrawsNamedColorsAsNamedAndKeepsSymbolsDistinct) {
  const auto named = palette(Board(1, 4, {0, 1, 2, 3}, {"blue", "Brown", "light blue", "#ff0000"}));
  EXPECT_EQ(named[3].fill, 0xFF0000U);
  EXPECT_GT(named[0].fill & 0xFFU, named[0].fill >> 16U);
  EXPECT_EQ(named[0].ink, 0xFFFFFFU);
  EXPECT_EQ((std::set{named[0].symbol, named[1].symbol, named[2].symbol, named[3].symbol}).size(),
            4U);
  EXPECT_EQ(palette(Board(1, 2, {0, 1}, {"a", "b"}))[1].fill, palette(Board(1, 2, {0, 1}))[1].fill);
  EXPECT_EQ(palette(Board(1, 2, {0, 1}, {"R", "K"}))[1].fill,
            palette(Board(1, 1, {0}, {"black"}))[0].fill);
}

}  // namespace
}  // namespace floodit::test
