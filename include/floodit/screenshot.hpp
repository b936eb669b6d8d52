#pragma once

#include <cstddef>
#include <cstdint>
#include <floodit/board.hpp>
#include <optional>
#include <string>
#include <vector>

namespace floodit {

/// The largest picture. Later releases may raise this.
inline constexpr std::size_t max_pixels = std::size_t{1} << 25U;

/// Pixels row by row from the top, four bytes each: red, green, blue, opacity.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba = {};
};

/// In pixels, from the top left.
struct Rectangle {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const Rectangle&, const Rectangle&) = default;
};

/// Whatever is left out is inferred.
struct ScreenshotOptions {
  std::optional<int> rows = std::nullopt;
  std::optional<int> columns = std::nullopt;
  std::optional<int> colors = std::nullopt;
  /// The part of the picture that holds the board.
  std::optional<Rectangle> crop = std::nullopt;
};

struct Screenshot {
  /// Its colours have everyday names, such as "red" and "light blue".
  Board board;
  /// Where the board was found.
  Rectangle area;
  /// What the reading is unsure of, in words; empty if it is sure.
  std::vector<std::string> doubts = {};
};

/// Finds a game's board in a picture of its screen. Throws `InputError` if there is none, and
/// `std::invalid_argument` for an inconsistent image or options that do not fit it.
[[nodiscard]] Screenshot read_screenshot(const Image& image, const ScreenshotOptions& options = {});

}  // namespace floodit
