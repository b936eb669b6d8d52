#include <floodit/formats.hpp>

#include "codecs.hpp"

namespace floodit {
namespace {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1A\n"); }
bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }

}  // namespace

Image detail::blank_image(std::uint32_t width, std::uint32_t height) {
  if (std::uint64_t{width} * height > max_pixels) {
    throw InputError(0, "the picture is " + std::to_string(width) + "x" + std::to_string(height) +
                            ", which is more than " + std::to_string(max_pixels) + " pixels");
  }
  return {static_cast<int>(width), static_cast<int>(height),
          std::vector<std::uint8_t>(std::size_t{4} * width * height)};
}

bool is_image_file(std::string_view bytes) { return is_png(bytes) || is_jpeg(bytes); }

Image decode_image(std::string_view bytes) {
  if (!is_image_file(bytes)) {
    throw InputError(0, "not a PNG or JPEG file");
  }
  return is_png(bytes) ? detail::decode_png(bytes) : detail::decode_jpeg(bytes);
}

}  // namespace floodit
