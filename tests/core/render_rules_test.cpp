#include <gmock/gmock.h>

#include <cmath>
#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <stdexcept>

#include "board/neighbors.hpp"
#include "support.hpp"

namespace floodit {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr int drawn_cell = 60;
constexpr int drawn_margin = 16;
/// With the line that says whether the moves are proved.
constexpr int drawn_caption = 32 + 28;

std::vector<Tiling::Point> corners_of(Neighbors neighbors, Position cell) {
  const Tiling tiles = tiling(neighbors);
  std::vector<Tiling::Point> corners = tiles.outlines.at(static_cast<std::size_t>(cell.row % 2))
                                           .at(static_cast<std::size_t>(cell.column % 2));
  for (auto& [x, y] : corners) {
    x += std::floor(cell.column / 2.0) * tiles.period[0];
    y += std::floor(cell.row / 2.0) * tiles.period[1];
  }
  return corners;
}

/// The pixel at a cell's middle, if the board is drawn `top` pixels below the margin.
std::uint32_t drawn_at(const Image& image, Neighbors neighbors, Position cell, int top = 0) {
  const std::vector<Tiling::Point> corners = corners_of(neighbors, cell);
  Tiling::Point middle = {drawn_margin, drawn_margin + static_cast<double>(top)};
  for (const auto& [x, y] : corners) {
    middle[0] += x * drawn_cell / static_cast<double>(corners.size());
    middle[1] += y * drawn_cell / static_cast<double>(corners.size());
  }
  const int pixel = static_cast<int>(middle[1]) * image.width + static_cast<int>(middle[0]);
  const auto at = static_cast<std::size_t>(pixel) * 4;
  return image.rgba.at(at) * 0x10000U + image.rgba.at(at + 1) * 0x100U + image.rgba.at(at + 2);
}

Board under(const Rules& rules) {
  Board board(2, 3, {0, 1, 2, 1, wall, 0}, {"red", "green", "blue"});
  board.set_rules(rules);
  return board;
}

TEST(RenderRules, TrianglesShareASideJustIfTheyTouch) {
  Board board = test::Boards::all_distinct(5, 4);
  board.set_neighbors(Neighbors::triangle);
  for (detail::Cell cell = 0; cell < board.cells().size(); ++cell) {
    std::vector<detail::Cell> touching;
    detail::for_each_neighbor(board, cell, [&](detail::Cell other) { touching.push_back(other); });
    std::vector<detail::Cell> sharing;
    for (detail::Cell other = 0; other < board.cells().size(); ++other) {
      int common = 0;
      for (const auto& a : corners_of(Neighbors::triangle, detail::position_of(board, cell))) {
        for (const auto& b : corners_of(Neighbors::triangle, detail::position_of(board, other))) {
          common += std::hypot(a[0] - b[0], a[1] - b[1]) < 0.01 ? 1 : 0;
        }
      }
      if (common == 2) {
        sharing.push_back(other);
      }
    }
    EXPECT_THAT(sharing, testing::UnorderedElementsAreArray(touching)) << cell;
  }
}

TEST(RenderRules, AStepShowsTheBoardBeforeItsTapWithTheNewColorOnTheCell) {
  test::Boards boards(3);
  for (const Neighbors neighbors : {Neighbors::four, Neighbors::hex, Neighbors::triangle}) {
    Board board = boards.random(5, 4, 4);
    board.set_neighbors(neighbors);
    board.set_rules({.free = true});
    const Position cell{boards.between(0, 4), boards.between(0, 3)};
    const Tap tap{cell, (board.at(cell) + 1) % static_cast<Color>(board.color_count())};
    RenderOptions options{.symbols = false, .cell_size = drawn_cell, .taps = {tap}};
    const Image after = render_image(board, options);
    options.view = View::sheet;
    const Image sheet = render_image(board, options);
    const Board played = replay(board, {tap}).board;
    const std::vector<Swatch> swatches = palette(board);
    for (std::size_t index = 0; index < board.cells().size(); ++index) {
      const Position each = detail::position_of(board, index);
      EXPECT_EQ(drawn_at(sheet, neighbors, each, drawn_caption),
                swatches[each == cell ? tap.color : board.at(each)].fill);
      EXPECT_EQ(drawn_at(after, neighbors, each), swatches[played.at(each)].fill);
    }
  }
}

TEST(RenderRules, ABoardThatNeedsTapsHasNoStartMark) {
  for (const Rules& rules : {Rules{.free = true}, Rules{.best_start = true}}) {
    Board moved = under(rules);
    moved.set_start({1, 2});
    EXPECT_EQ(render_svg(moved), render_svg(under(rules)));
  }
}

TEST(RenderRules, TapsFromAStartDrawTheFixedGame) {
  Board started = under({});
  started.set_start({0, 2});
  const std::vector<Tap> taps = {{{0, 2}, 1}, {{0, 1}, 0}};
  const std::string fixed = render_svg(started, {.moves = {1, 0}});
  EXPECT_EQ(render_svg(started, {.taps = taps}), fixed);
  EXPECT_EQ(render_svg(under({.best_start = true}), {.taps = taps}), fixed);
  EXPECT_THAT(render_svg(under({.best_start = true}), {.view = View::sheet, .taps = taps}),
              HasSubstr(">Start at 0,2<"));
}

TEST(RenderRules, TheGoalShowsInEveryView) {
  for (const View view : {View::board, View::sheet, View::animation}) {
    const std::string svg = render_svg(under({.goal = 2}), {.view = view});
    EXPECT_THAT(svg, HasSubstr(">Goal<"));
    EXPECT_THAT(svg, HasSubstr(">blue<"));
    EXPECT_THAT(render_svg(under({}), {.view = view}), Not(HasSubstr("Goal")));
  }
}

TEST(RenderRules, MovesThatCannotBePlayedAreRefused) {
  const auto refused = [](const Rules& rules, const RenderOptions& options) {
    EXPECT_THROW(static_cast<void>(render_svg(under(rules), options)), std::invalid_argument);
  };
  refused({.free = true}, {.moves = {1}});
  refused({.best_start = true}, {.moves = {1}});
  refused({.free = true}, {.taps = {{{1, 1}, 0}}});
  refused({.free = true}, {.taps = {{{2, 0}, 0}}});
  refused({}, {.taps = {{{0, 2}, 0}}});
}

}  // namespace
}  // namespace floodit
