#pragma once

#include <floodit/image_files.hpp>

namespace floodit::detail {

/// Room for the pixels. Throws `InputError` for more than `max_pixels`.
[[nodiscard]] Image blank_image(std::uint32_t width, std::uint32_t height);

[[nodiscard]] Image decode_png(std::string_view bytes);
[[nodiscard]] Image decode_jpeg(std::string_view bytes);
[[nodiscard]] Image decode_gif(std::string_view bytes);

}  // namespace floodit::detail
