#include <gtest/gtest.h>

#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <set>
#include <stdexcept>

#include "support.hpp"

namespace floodit {
namespace {

Board small_board() { return {2, 3, {0, 1, 2, 1, wall, 0}, {"red", "green", "blue"}}; }

std::size_t occurrences(const std::string& text, const std::string& part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

std::size_t pixels_of(const Image& image, std::uint32_t color) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
    const std::uint32_t found =
        image.rgba[i] * 0x10000U + image.rgba[i + 1] * 0x100U + image.rgba[i + 2];
    count += found == color ? 1 : 0;
  }
  return count;
}

TEST(Render, CellsHaveTheirPaletteColorsAndSize) {
  const Image image = render_image(small_board(), {.symbols = false, .cell_size = 21});
  ASSERT_EQ(image.rgba.size(), static_cast<std::size_t>(image.width * image.height) * 4);
  EXPECT_EQ(pixels_of(image, palette(small_board())[1].fill), 2U * 20 * 20);
  EXPECT_EQ(pixels_of(image, palette(small_board())[2].fill), 20U * 20);
}

TEST(Render, TheBoardViewShowsThePositionAfterTheMoves) {
  const std::uint32_t green = palette(small_board())[1].fill;
  EXPECT_GT(pixels_of(render_image(small_board(), {.moves = {1}}), green), 0U);
  EXPECT_EQ(pixels_of(render_image(small_board(), {.moves = {1, 2}}), green), 0U);
}

TEST(Render, LabelsChooseTheFills) {
  const Board board(1, 2, {0, 1});
  const std::string svg = render_svg(board, {.color_labels = {"#123456", "#abcdef"}});
  EXPECT_EQ(occurrences(svg, "#123456"), 1U);
  EXPECT_EQ(occurrences(svg, "#abcdef"), 1U);
}

TEST(Render, EveryCellShowsItsSymbolUnlessRefused) {
  EXPECT_EQ(occurrences(render_svg(small_board()), "</text>"), 5U);
  EXPECT_EQ(occurrences(render_svg(small_board(), {.symbols = false}), "</text>"), 0U);
}

TEST(Render, TheStartAndTheGridShapeShow) {
  Board moved = small_board();
  moved.set_start({1, 2});
  Board hex = small_board();
  hex.set_neighbors(Neighbors::hex);
  EXPECT_NE(render_image(moved).rgba, render_image(small_board()).rgba);
  EXPECT_GT(render_image(hex).width, render_image(small_board()).width);
}

TEST(Render, EveryLetterAndDigitHasItsOwnGlyph) {
  const std::string characters = " ~0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::set<std::string> pictures;
  for (const char character : characters) {
    const Image image = render_image(small_board(), {.title = {character}, .cell_size = 4});
    pictures.emplace(image.rgba.begin(), image.rgba.end());
  }
  EXPECT_EQ(pictures.size(), characters.size());
}

TEST(Render, StepsAreCaptioned) {
  const std::string svg = render_svg(small_board(), {.view = View::sheet, .moves = {1, 2, 0}});
  for (const std::string caption : {"Start", "Move 1", "Move 3", "green", "blue", "red"}) {
    EXPECT_EQ(occurrences(svg, ">" + caption + "<"), 1U) << caption;
  }
}

TEST(Render, TextStaysText) {
  const std::string svg = render_svg(small_board(), {.title = "<b>&\x01\xff\xef\xbf\xbf\xc3\xa9"});
  EXPECT_EQ(occurrences(svg, ">&#60;b&#62;&#38;\xc3\xa9<"), 1U);
}

TEST(Render, TextHasNoControls) {
  const std::string override = {'\xe2', '\x80', '\xae'};
  const std::string svg = render_svg(small_board(), {.title = "a\x7f\xc2\x9b" + override + "b"});
  EXPECT_EQ(occurrences(svg, ">ab<"), 1U);
}

Board striped(int rows, int columns) {
  std::vector<Color> cells(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    cells[cell] = static_cast<Color>(cell % 2);
  }
  return {rows, columns, cells};
}

TEST(Render, CellsShrinkAndLoseTheirSymbolsToFit) {
  const Board long_board = striped(1, 50'000);
  const std::string svg = render_svg(long_board);
  EXPECT_EQ(occurrences(svg, "h2v2h-2z"), 50'000U);
  EXPECT_EQ(occurrences(svg, "</text>"), 0U);
  EXPECT_EQ(render_image(long_board).width, 2 * 50'000 + 32);
  EXPECT_THROW((void)render_svg(long_board, {.cell_size = 16}), std::invalid_argument);
}

TEST(Render, OneStepMayHaveMoreCellsThanSeveralTogether) {
  SKIP_IF_BRIEF()
  const Board board = striped(867, 867);
  EXPECT_EQ(occurrences(render_svg(board), "h2v2h-2z"), board.cells().size());
  EXPECT_THROW((void)render_svg(board, {.view = View::sheet, .moves = {1}}), std::invalid_argument);
}

TEST(Render, TilesMoveFromOneToTheNext) {
  const std::string svg = render_svg(striped(2, 3), {.cell_size = 4});
  EXPECT_EQ(occurrences(svg, R"(d="m16 16h4v4h-4zm8 0h4v4h-4zm-4 4h4v4h-4z")"), 1U);
}

TEST(Render, RefusesWhatHasNoPicture) {
  const Board board = small_board();
  EXPECT_THROW((void)render_svg(Board::graph({0, 1}, {{0, 1}})), std::invalid_argument);
  EXPECT_THROW((void)render_image(board, {.view = View::animation}), std::invalid_argument);
  EXPECT_THROW((void)render_svg(board, {.view = View::sheet, .moves = {3}}), std::invalid_argument);
  EXPECT_THROW((void)render_svg(board, {.cell_size = -1}), std::invalid_argument);
  EXPECT_THROW((void)render_image(board, {.cell_size = 2'000'000'000}), std::invalid_argument);
  EXPECT_THROW(
      (void)render_svg(board, {.view = View::animation, .moves = std::vector<Color>(100'000, 1)}),
      std::invalid_argument);
}

}  // namespace
}  // namespace floodit
