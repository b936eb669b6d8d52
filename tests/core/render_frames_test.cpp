#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <floodit/render.hpp>
#include <stdexcept>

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

TEST(RenderFrames, AreRefusedBeforeTheFirst) {
  const Board board(1, 3, {0, 1, 2});
  const auto never = [](const Image& /*frame*/, int /*milliseconds*/) { FAIL(); };
  EXPECT_THROW(render_frames(board, {.moves = {1, 3}}, never), std::invalid_argument);
  EXPECT_THROW(render_frames(board, {.moves = std::vector<Color>(100'000, 1)}, never),
               std::invalid_argument);
}

}  // namespace
}  // namespace floodit
