#pragma once

#include <optional>

#include "colors/rgb.hpp"
#include "screenshot/raster.hpp"

namespace floodit::detail::screenshot {

class MeanColor {
 public:
  void add(Rgb color, std::uint64_t weight = 1) {
    red_ += color.red * weight;
    green_ += color.green * weight;
    blue_ += color.blue * weight;
    count_ += weight;
  }
  [[nodiscard]] std::uint64_t count() const { return count_; }
  [[nodiscard]] Rgb value() const { return {mean(red_), mean(green_), mean(blue_)}; }

 private:
  [[nodiscard]] std::uint8_t mean(std::uint64_t sum) const {
    return static_cast<std::uint8_t>(count_ == 0 ? 0 : (sum + count_ / 2) / count_);
  }

  std::uint64_t red_ = 0;
  std::uint64_t green_ = 0;
  std::uint64_t blue_ = 0;
  std::uint64_t count_ = 0;
};

using Pixels = Raster<Rgb>;

/// `part` without its wholly transparent margin; empty if nothing is left.
[[nodiscard]] Rectangle visible_part(const Image& image, const Rectangle& part);

/// `part` as it looks on white paper.
[[nodiscard]] Pixels flatten(const Image& image, const Rectangle& part);

/// Each pixel is the mean of `factor` by `factor` of the original's.
[[nodiscard]] Pixels shrink(const Pixels& pixels, int factor);

/// Nothing for a place outside the picture.
[[nodiscard]] inline std::optional<Rgb> probe(const Pixels& pixels, double x, double y) {
  if (x < 0 || y < 0 || x >= pixels.width() || y >= pixels.height()) {
    return std::nullopt;
  }
  return pixels.at(static_cast<int>(x), static_cast<int>(y));
}

}  // namespace floodit::detail::screenshot
