#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// A colour, or a difference between colours, without rounding.
struct Tone {
  double red = 0;
  double green = 0;
  double blue = 0;

  friend Tone operator+(Tone a, Tone b) {
    return {a.red + b.red, a.green + b.green, a.blue + b.blue};
  }
  friend Tone operator*(Tone a, double factor) {
    return {a.red * factor, a.green * factor, a.blue * factor};
  }
  friend Tone operator-(Tone a, Tone b) {
    return {a.red - b.red, a.green - b.green, a.blue - b.blue};
  }
  Tone& operator+=(Tone other) { return *this = *this + other; }

  [[nodiscard]] double gray() const { return (red + green + blue) / 3; }
  /// The channel furthest from 0: a colour's brightness, and a difference's contrast.
  [[nodiscard]] double peak() const {
    return std::max({std::abs(red), std::abs(green), std::abs(blue)});
  }
  [[nodiscard]] Rgb rounded() const {
    const auto byte = [](double value) {
      return static_cast<std::uint8_t>(std::clamp(nearest_integer(value), 0, 255));
    };
    return {byte(red), byte(green), byte(blue)};
  }
};

/// The mean of the pixels in `box`, which is moved into the picture if it sticks out.
inline Tone mean_tone(const Pixels& pixels, Rectangle box) {
  box.width = std::clamp(box.width, 1, pixels.width());
  box.height = std::clamp(box.height, 1, pixels.height());
  box.x = std::clamp(box.x, 0, pixels.width() - box.width);
  box.y = std::clamp(box.y, 0, pixels.height() - box.height);
  int red = 0;
  int green = 0;
  int blue = 0;
  for_each_point(box, [&](int x, int y) {
    const Rgb pixel = pixels.at(x, y);
    red += pixel.red;
    green += pixel.green;
    blue += pixel.blue;
  });
  const double count = area_of(box);
  return {red / count, green / count, blue / count};
}

/// The value that `share` of them lie below; 0 if there are none.
inline double quantile_of(std::vector<double> values, double share) {
  if (values.empty()) {
    return 0;
  }
  const auto place =
      values.begin() + nearest_integer(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

}  // namespace floodit::detail::screenshot
