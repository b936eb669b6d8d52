#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace floodit::detail {

/// How stored pixels are to be shown. The mirrors apply to the picture as stored.
struct Orientation {
  bool mirror_columns = false;
  bool mirror_rows = false;
  bool transpose = false;

  /// The index, in the picture as shown, of a pixel of the stored one, which is `width` by
  /// `height`.
  [[nodiscard]] std::size_t place(std::size_t x, std::size_t y, std::size_t width,
                                  std::size_t height) const {
    const std::size_t column = mirror_columns ? width - 1 - x : x;
    const std::size_t row = mirror_rows ? height - 1 - y : y;
    return transpose ? column * height + row : row * width + column;
  }
};

/// What a JPEG's APP1 segment says; nothing if it is not Exif, is damaged or does not say.
[[nodiscard]] std::optional<Orientation> exif_orientation(std::string_view segment);

}  // namespace floodit::detail
