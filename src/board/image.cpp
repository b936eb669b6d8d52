#include "board/image.hpp"

#include <floodit/image.hpp>

namespace floodit {
namespace {

// Without the line ends that follow, so that a file sent as text is called a damaged picture.
constexpr std::string_view png_signature = "\x89PNG";
constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";

}  // namespace

bool is_image_file(std::string_view bytes) {
  return bytes.starts_with(png_signature) || bytes.starts_with(jpeg_signature);
}

bool detail::begins_an_image(std::string_view first_bytes) {
  return png_signature.starts_with(first_bytes) || jpeg_signature.starts_with(first_bytes);
}

}  // namespace floodit
