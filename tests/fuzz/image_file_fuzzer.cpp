// Any bytes give either a whole picture, which survives being written as a PNG, or an InputError.
#include <cstdlib>
#include <floodit/formats.hpp>
#include <floodit/image_files.hpp>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  floodit::Image image;
  try {
    image = floodit::decode_image({reinterpret_cast<const char*>(data), size});
  } catch (const floodit::InputError&) {
    return 0;
  }
  const auto pixels =
      static_cast<std::size_t>(image.width) * static_cast<std::size_t>(image.height);
  if (pixels == 0 || pixels > floodit::max_pixels || image.rgba.size() != 4 * pixels) {
    std::abort();
  }
  constexpr std::size_t quick = 10000;
  if (pixels <= quick && floodit::decode_image(floodit::encode_png(image)).rgba != image.rgba) {
    std::abort();
  }
  return 0;
}
