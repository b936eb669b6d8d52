// PNG and JPEG. Link floodit::image_files for these: the solver itself needs no image library.
#pragma once

#include <floodit/screenshot.hpp>
#include <string>
#include <string_view>

namespace floodit {

/// A JPEG is turned as its Exif orientation says.
/// Throws `InputError` for a damaged file, and for more than `max_pixels` before decoding any.
[[nodiscard]] Image decode_image(std::string_view bytes);

[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace floodit
