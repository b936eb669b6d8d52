#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {
namespace {

const std::uint8_t* pixel_of(const Image& image, int x, int y) {
  return &image.rgba[4 * static_cast<std::size_t>(y * image.width + x)];
}

}  // namespace

Rectangle visible_part(const Image& image, const Rectangle& part) {
  Point first{image.width, image.height};
  Point last{-1, -1};
  for_each_point(part, [&](int x, int y) {
    if (pixel_of(image, x, y)[3] != 0) {
      first = {std::min(first.x, x), std::min(first.y, y)};
      last = {std::max(last.x, x), y};
    }
  });
  return last.x < 0 ? Rectangle{}
                    : Rectangle{first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

Pixels flatten(const Image& image, const Rectangle& part) {
  return Pixels::of(part.width, part.height, [&](int x, int y) {
    const std::uint8_t* pixel = pixel_of(image, part.x + x, part.y + y);
    const auto on_white = [&](int channel) {
      return static_cast<std::uint8_t>(255 - (255 - pixel[channel]) * pixel[3] / 255);
    };
    return Rgb{on_white(0), on_white(1), on_white(2)};
  });
}

Pixels shrink(const Pixels& pixels, int factor) {
  return Pixels::of(pixels.width() / factor, pixels.height() / factor, [&](int column, int row) {
    MeanColor mean;
    for_each_point({column * factor, row * factor, factor, factor},
                   [&](int x, int y) { mean.add(pixels.at(x, y)); });
    return mean.value();
  });
}

}  // namespace floodit::detail::screenshot
