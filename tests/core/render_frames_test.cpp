#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <floodit/render.hpp>
#include <stdexcept>

#include "support.hpp"

namespace floodit {
namespace {

struct ShownFrames {
  std::vector<std::vector<std::uint8_t>> pixels;
  std::vector<int> milliseconds;
};

ShownFrames shown_frames(View view) {
  ShownFrames shown;
  render_frames(Board(1, 3, {0, 1, 2}), {.view = view, .moves = {1, 2}},
                [&](const Image& frame, int milliseconds) {
                  EXPECT_EQ(frame.rgba.size(), 4 * frame.width * frame.height);
                  shown.pixels.push_back(frame.rgba);
                  shown.milliseconds.push_back(milliseconds);
                });
  return shown;
}

TEST(RenderFrames, AreTheAnimationWhateverTheView) {
  const ShownFrames animation = shown_frames(View::animation);
  ASSERT_THAT(animation.milliseconds, testing::ElementsAre(800, 800, 2400));
  EXPECT_NE(animation.pixels[0], animation.pixels[1]);
  EXPECT_THAT(animation.pixels, testing::Each(testing::SizeIs(animation.pixels[0].size())));
  for (const View view : {View::board, View::sheet, View::card}) {
    EXPECT_EQ(shown_frames(view).pixels, animation.pixels);
  }
}

TEST(RenderFrames, OfALongAnswerAreSmallUnlessACellSizeIsGiven) {
  const Board board = test::Boards(1).random(70, 70, 6);
  RenderOptions options{.taps = solve(board, {.time_limit = 0.0}).taps};
  const auto width = [&] {
    try {
      render_frames(board, options, [](const Image& frame, int /*milliseconds*/) {
        throw std::range_error(std::to_string(frame.width));
      });
    } catch (const std::range_error& first) {
      return std::stoi(first.what());
    }
    return 0;
  };
  EXPECT_NEAR(width(), 600, 50);
  options.cell_size = 16;
  EXPECT_GT(width(), 70 * 16);
}

TEST(RenderFrames, AreRefusedBeforeTheFirst) {
  const Board board(1, 3, {0, 1, 2});
  const auto never = [](const Image& /*frame*/, int /*milliseconds*/) { FAIL(); };
  EXPECT_THROW(render_frames(board, {.moves = {1, 3}}, never), std::invalid_argument);
  EXPECT_THROW(render_frames(board, {.moves = std::vector<Color>(100'000, 1)}, never),
               std::invalid_argument);
}

}  // namespace
}  // namespace floodit
