// Paints the screens of imaginary games, for the tests of the screenshot reader.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <floodit/screenshot.hpp>
#include <random>
#include <string>
#include <vector>

// It needs <cstdio> first.
#include <jpeglib.h>

namespace floodit::painter {

enum class Style { flat, lines, outlines, gaps, round, bevel, shaded, stripes, speckles, symbols };

struct Scene {
  int rows = 10;
  int columns = 10;
  double pitch = 20;
  Style style = Style::flat;
  std::vector<std::uint32_t> palette = {0xE03030, 0x30A040, 0x3060E0, 0xF0E030, 0xFF8C1A, 0x9040B0};
  std::uint32_t backdrop = 0xE8E8E8;
  /// In pixels. With a margin come a title, an icon like a board, and a row of buttons.
  int margin = 27;
  /// The share of the board that is flooded, at least.
  double flooded = 0;
  unsigned seed = 1;
};

struct Screen {
  Image image;
  Rectangle area;
  /// Indices into the scene's palette, row by row.
  std::vector<Color> cells;
};

inline std::size_t index_of(int x, int y, int width) {
  return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
         static_cast<std::size_t>(x);
}

inline Image plain_image(int width, int height) {
  return {width, height, std::vector<std::uint8_t>(4 * index_of(0, height, width), 255)};
}

/// `paint` takes a place within the box, and gives 0xRRGGBB.
template <typename Paint>
void fill(Image& image, const Rectangle& box, Paint paint) {
  for (int y = box.y; y < std::min(image.height, box.y + box.height); ++y) {
    for (int x = box.x; x < std::min(image.width, box.x + box.width); ++x) {
      const std::uint32_t color = paint(x - box.x, y - box.y);
      std::uint8_t* pixel = &image.rgba[4 * index_of(x, y, image.width)];
      pixel[0] = static_cast<std::uint8_t>(color >> 16U);
      pixel[1] = static_cast<std::uint8_t>(color >> 8U);
      pixel[2] = static_cast<std::uint8_t>(color);
    }
  }
}

inline std::uint32_t brighten(std::uint32_t color, double amount) {
  std::uint32_t result = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    result |= static_cast<std::uint32_t>(std::clamp((color >> shift & 255U) + amount, 0.0, 255.0))
              << shift;
  }
  return result;
}

/// Returns the number of cells that were flooded before the move.
inline std::size_t play(const Scene& scene, std::vector<Color>& cells, Color move) {
  const Color old = cells[0];
  std::vector<Position> pending = {{0, 0}};
  std::size_t count = 0;
  while (!pending.empty() && move != old) {
    const auto [row, column] = pending.back();
    pending.pop_back();
    if (row >= 0 && column >= 0 && row < scene.rows && column < scene.columns &&
        cells[index_of(column, row, scene.columns)] == old) {
      cells[index_of(column, row, scene.columns)] = move;
      ++count;
      pending.insert(pending.end(),
                     {{row + 1, column}, {row - 1, column}, {row, column + 1}, {row, column - 1}});
    }
  }
  return count;
}

inline std::vector<Color> deal(const Scene& scene, std::mt19937& random) {
  const auto pick = [&] { return static_cast<Color>(random() % scene.palette.size()); };
  std::vector<Color> cells(index_of(0, scene.rows, scene.columns));
  std::generate(cells.begin(), cells.end(), pick);
  const auto wanted = static_cast<std::size_t>(scene.flooded * scene.rows * scene.columns);
  for (std::size_t flooded = 0; flooded < wanted;) {
    const Color before = cells[0];
    std::vector<Color> next = cells;
    flooded = play(scene, next, (before + 1) % static_cast<Color>(scene.palette.size()));
    if (flooded < wanted) {
      play(scene, cells, pick());
    }
  }
  return cells;
}

/// `x` and `y` are counted in cells.
inline std::uint32_t board_pixel(const Scene& scene, const std::vector<Color>& cells, double x,
                                 double y, std::mt19937& random) {
  const auto cell_at = [&](double column, double row) {
    return cells[index_of(std::clamp(static_cast<int>(column), 0, scene.columns - 1),
                          std::clamp(static_cast<int>(row), 0, scene.rows - 1), scene.columns)];
  };
  const Color cell = cell_at(x, y);
  const std::uint32_t color = scene.palette[cell];
  const double dx = x - std::floor(x) - 0.5;
  const double dy = y - std::floor(y) - 0.5;
  const double reach = std::max(std::abs(dx), std::abs(dy));
  const double line = 1 / scene.pitch;
  switch (scene.style) {
    case Style::flat:
      break;
    case Style::lines:
      return reach > 0.5 - line ? 0 : color;
    case Style::outlines:
      return cell_at(x - line, y) != cell || cell_at(x + line, y) != cell ||
                     cell_at(x, y - line) != cell || cell_at(x, y + line) != cell
                 ? 0
                 : color;
    case Style::gaps:
      return reach > 0.4 ? scene.backdrop : color;
    case Style::round:
      return std::hypot(dx, dy) > 0.44 ? scene.backdrop : color;
    case Style::bevel:
      return reach > 0.36 ? brighten(color, std::copysign(60, -dx - dy)) : color;
    case Style::shaded:
      return brighten(color, -60 * dy);
    case Style::stripes:
      return brighten(color, std::copysign(18, std::sin((x + y) * 25)));
    case Style::speckles:
      return brighten(color, static_cast<double>(random() % 61) - 30);
    case Style::symbols: {
      const std::array<bool, 3> inked = {std::hypot(dx, dy) < 0.2, std::abs(reach - 0.18) < 0.04,
                                         reach < 0.28 && std::abs(dx * dy) < 0.008};
      return inked.at(cell % inked.size()) ? 0xFFFFFF : color;
    }
  }
  return color;
}

inline void decorate(Screen& screen, const Scene& scene, std::mt19937& random) {
  const Rectangle& area = screen.area;
  fill(screen.image, {0, 0, screen.image.width, 13}, [](int, int) { return 0x203040U; });
  fill(screen.image, {area.x, 18, 25, 25}, [&](int x, int y) {
    return scene.palette[index_of(x / 5, y / 5 * (y / 5), 2) % scene.palette.size()];
  });
  for (int x = area.x + 40; x < area.x + area.width; x += 9) {
    fill(screen.image, {x, 24, 6, 11},
         [&](int, int) { return random() % 2 == 0 ? 0x606060U : scene.backdrop; });
  }
  const int step = area.width / static_cast<int>(scene.palette.size());
  int x = area.x;
  for (const std::uint32_t color : scene.palette) {
    fill(screen.image, {x, area.y + area.height + scene.margin, step * 3 / 4, 28},
         [&](int, int) { return color; });
    x += step;
  }
}

inline Screen paint(const Scene& scene) {
  std::mt19937 random(scene.seed);
  const int bar = scene.margin == 0 ? 0 : 45;
  const Rectangle area{scene.margin, scene.margin + bar,
                       static_cast<int>(std::lround(scene.columns * scene.pitch)),
                       static_cast<int>(std::lround(scene.rows * scene.pitch))};
  Screen screen{plain_image(area.width + 2 * area.x, area.height + 2 * area.y), area,
                deal(scene, random)};
  fill(screen.image, {0, 0, screen.image.width, screen.image.height},
       [&](int, int) { return scene.backdrop; });
  fill(screen.image, area, [&](int x, int y) {
    return board_pixel(scene, screen.cells, (x + 0.5) / scene.pitch, (y + 0.5) / scene.pitch,
                       random);
  });
  if (scene.margin > 0) {
    decorate(screen, scene, random);
  }
  return screen;
}

/// The share `amount` of `tint`, and the rest of `color`.
inline std::uint32_t mix(std::uint32_t color, std::uint32_t tint, double amount) {
  std::uint32_t result = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const double channel = (color >> shift & 255U) * (1 - amount) + (tint >> shift & 255U) * amount;
    result |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
  }
  return result;
}

/// The scene's board with other cells in it.
inline void repaint(Screen& screen, const Scene& scene, std::vector<Color> cells) {
  std::mt19937 random(scene.seed);
  screen.cells = std::move(cells);
  fill(screen.image, screen.area, [&](int x, int y) {
    return board_pixel(scene, screen.cells, (x + 0.5) / scene.pitch, (y + 0.5) / scene.pitch,
                       random);
  });
}

/// Averages each pixel with its eight neighbours.
inline Image blur(const Image& image) {
  Image soft = image;
  const std::size_t stride = 4 * index_of(0, 1, image.width);
  for (std::size_t at = stride + 4; at + stride + 4 < image.rgba.size(); ++at) {
    int sum = 0;
    for (const std::size_t middle : {at - stride, at, at + stride}) {
      sum += image.rgba[middle - 4] + image.rgba[middle] + image.rgba[middle + 4];
    }
    soft.rgba[at] = static_cast<std::uint8_t>(sum / 9);
  }
  return soft;
}

inline std::string encode_jpeg(Image image, int quality, bool progressive = false) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &buffer, &size);
  jpeg.image_width = static_cast<JDIMENSION>(image.width);
  jpeg.image_height = static_cast<JDIMENSION>(image.height);
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_RGBX;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  if (progressive) {
    jpeg_simple_progression(&jpeg);
  }
  jpeg_start_compress(&jpeg, TRUE);
  for (int y = 0; y < image.height; ++y) {
    JSAMPROW row = &image.rgba[4 * index_of(0, y, image.width)];
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  std::string bytes(buffer, buffer + size);
  std::free(buffer);
  return bytes;
}

/// Whether the board has the scene's size and cells, however its colours are numbered.
inline bool shows(const Board& board, const Scene& scene, const std::vector<Color>& cells) {
  std::vector<Color> seen;
  std::vector<Color> renumbered;
  for (const Color cell : cells) {
    if (std::find(seen.begin(), seen.end(), cell) == seen.end()) {
      seen.push_back(cell);
    }
    renumbered.push_back(
        static_cast<Color>(std::find(seen.begin(), seen.end(), cell) - seen.begin()));
  }
  return board.rows() == scene.rows && board.columns() == scene.columns &&
         board.cells() == renumbered;
}

}  // namespace floodit::painter
