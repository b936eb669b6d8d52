#include <floodit/image_files.hpp>
#include <floodit/render.hpp>

#include "screenshot/drawing.hpp"
#include "screenshot_checks.hpp"

namespace floodit::painter {
namespace {

constexpr std::string_view no_board = "found no board in the picture";

/// Soft blobs on one another, with grain.
Image photograph(unsigned seed) {
  std::mt19937 random(seed);
  const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
  struct Blob {
    int x;
    int y;
    int radius;
    std::uint32_t color;
  };
  std::vector<Blob> blobs(24);
  for (Blob& blob : blobs) {
    blob = {below(160), below(120), 8 + below(30),
            mix(static_cast<std::uint32_t>(random()), 0x806040, 0.4)};
  }
  Image image = plain_image(160, 120);
  fill(image, {0, 0, 160, 120}, [&](int x, int y) {
    std::uint32_t color = brighten(0x6080A0, y / 2.0);
    for (const Blob& blob : blobs) {
      if (const double depth = blob.radius - std::hypot(x - blob.x, y - blob.y); depth > 0) {
        color = mix(color, brighten(blob.color, blob.y - y), std::min(1.0, depth / 3));
      }
    }
    return brighten(color, below(9) - 4);
  });
  return image;
}

/// Lines of letters, each a random pattern of strokes.
void write_text(Image& image, const Rectangle& box, std::uint32_t paper, std::mt19937& random) {
  for (int top = box.y; top + 10 <= box.y + box.height; top += 15) {
    for (int left = box.x; left + 6 <= box.x + box.width;
         left += 7 + static_cast<int>(random() % 3)) {
      const auto strokes = random();
      fill(image, {left, top, 6, 10}, [&](int x, int y) {
        return (strokes >> static_cast<unsigned>(y / 2 * 3 + x / 2) & 1U) != 0 ? 0x202020U : paper;
      });
    }
  }
}

/// A title over columns of labelled buttons.
Image menu(unsigned seed, int columns) {
  std::mt19937 random(seed);
  const Scene scene;
  Image image = plain_image(240, 300);
  write_text(image, {60, 15, 120, 10}, 0xFFFFFF, random);
  const int height = 24 + static_cast<int>(random() % 20);
  const int width = 210 / columns;
  for (int y = 50; y + height < 300; y += height + 10) {
    for (int x = 20; x < 220; x += width) {
      const std::uint32_t color = scene.palette[random() % scene.palette.size()];
      fill(image, {x, y, width - 10, height}, [&](int, int) { return color; });
      write_text(image, {x + 12, y + 7, 45, 10}, color, random);
    }
  }
  return image;
}

TEST(Screenshot, FindsNoBoardWhereThereIsNone) {
  Image image = plain_image(160, 120);
  EXPECT_THROW((void)read_screenshot(image), InputError);
  fill(image, {0, 0, 160, 120},
       [](int x, int y) { return static_cast<std::uint32_t>(x * 256 + y); });
  EXPECT_THROW((void)read_screenshot(image), InputError);
  std::mt19937 random(1);
  fill(image, {0, 0, 160, 120}, [&](int, int) { return static_cast<std::uint32_t>(random()); });
  EXPECT_THROW((void)read_screenshot(image), InputError);
  std::fill(image.rgba.begin(), image.rgba.end(), 0);
  EXPECT_THROW((void)read_screenshot(image), InputError);
  EXPECT_THROW((void)read_screenshot(plain_image(1, 1)), InputError);
}

TEST(Screenshot, FindsNoBoardInAPhotograph) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    EXPECT_EQ(refusal_of(photograph(seed)), no_board) << seed;
  }
}

TEST(Screenshot, FindsNoBoardInAMenu) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    EXPECT_EQ(refusal_of(menu(seed, seed % 2 == 0 ? 1 : 2)), no_board) << seed;
  }
}

TEST(Screenshot, FindsNoBoardInColumnsOfOblongButtons) {
  const Scene scene{.rows = 9, .columns = 3};
  std::mt19937 random(1);
  const std::vector<Color> colors = deal(scene, random);
  Image image = plain_image(160, 254);
  fill(image, {8, 10, 144, 234}, [&](int x, int y) {
    return x % 48 < 44 && y % 26 < 22 ? scene.palette[colors[index_of(x / 48, y / 26, 3)]]
                                      : 0xFFFFFFU;
  });
  EXPECT_EQ(refusal_of(image), no_board);
  EXPECT_TRUE(shows(read_screenshot(image, {.rows = 9, .columns = 3}).board, scene, colors));
}

TEST(Screenshot, FindsNoBoardInText) {
  std::mt19937 random(1);
  Image image = plain_image(200, 150);
  write_text(image, {10, 10, 180, 130}, 0xFFFFFF, random);
  EXPECT_EQ(refusal_of(image), no_board);
  EXPECT_EQ(refusal_of(blur(image)), no_board);
}

TEST(Screenshot, FindsNoBoardInAGradientWithSteps) {
  Image image = plain_image(160, 160);
  fill(image, {0, 0, 160, 160},
       [](int x, int y) { return static_cast<std::uint32_t>(x / 32 * 0x320000 + y / 32 * 0x32); });
  EXPECT_EQ(refusal_of(image), no_board);
}

TEST(Screenshot, TakesALoneRingForNoDrawingOfOurs) {
  Image image = plain_image(60, 60);
  fill(image, {10, 10, 40, 40}, [](int x, int y) {
    return std::abs(std::hypot(x - 19.5, y - 19.5) - 15.5) < 2 ? 0U : 0xE03030U;
  });
  EXPECT_FALSE(
      detail::screenshot::read_own_drawing(detail::screenshot::flatten(image, {0, 0, 60, 60})));
}

TEST(Screenshot, TakesALogoForABoardOnlyOnceItIsCropped) {
  const Scene scene{.rows = 4, .columns = 4, .pitch = 14, .margin = 100};
  const Screen screen = paint(scene);
  EXPECT_EQ(refusal_of(screen.image), no_board);
  const Rectangle crop{screen.area.x - 9, screen.area.y - 9, 74, 74};
  EXPECT_TRUE(shows(read_screenshot(screen.image, {.crop = crop}).board, scene, screen.cells));
}

TEST(Screenshot, RefusesHexagonsByName) {
  std::mt19937 random(1);
  Board board(8, 8, deal({.rows = 8, .columns = 8}, random));
  board.set_neighbors(Neighbors::hex, false);
  const Image upright = render_image(board, {.cell_size = 24});
  Image turned = plain_image(upright.height, upright.width);
  for (int y = 0; y < upright.height; ++y) {
    for (int x = 0; x < upright.width; ++x) {
      std::copy_n(&upright.rgba[4 * index_of(x, y, upright.width)], 4,
                  &turned.rgba[4 * index_of(y, x, turned.width)]);
    }
  }
  for (const Image& image : {upright, turned, decode_image(encode_jpeg(upright, 80))}) {
    EXPECT_EQ(refusal_of(image),
              "the cells seem to be hexagons, and only a square grid can be read");
  }
}

}  // namespace
}  // namespace floodit::painter
