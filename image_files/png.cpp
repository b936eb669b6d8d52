#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <floodit/formats.hpp>
#include <new>
#include <stdexcept>

#include "codecs.hpp"

namespace floodit {
namespace {

/// Not libpng's simplified reader, which stops before the end of the file and takes 16-bit samples
/// for linear light.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) {
      png_destroy_read_struct(&png_, nullptr, nullptr);
      throw std::bad_alloc();
    }
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Image read() {
    guarded([&] {
      png_set_read_fn(png_, this, supply);
      // Text and colour profiles are not needed, and can inflate to any size.
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
      png_read_info(png_, info_);
    });
    Image image =
        detail::blank_image(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    guarded([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
      const int passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
      const std::size_t stride = 4 * static_cast<std::size_t>(image.width);
      for (int pass = 0; pass < passes; ++pass) {
        for (std::size_t start = 0; start < image.rgba.size(); start += stride) {
          png_read_row(png_, &image.rgba[start], nullptr);
        }
      }
      png_read_end(png_, nullptr);
    });
    return image;
  }

 private:
  /// libpng leaves `step` by `longjmp`, so it must own nothing with a destructor.
  template <typename Step>
  void guarded(const Step& step) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      throw InputError(0, std::string("damaged PNG file: ") + cause_.data());
    }
    step();
  }

  static void fail(png_structp png, png_const_charp message) {
    auto& cause = static_cast<PngReader*>(png_get_error_ptr(png))->cause_;
    std::string_view(message).copy(cause.data(), cause.size() - 1);
    png_longjmp(png, 1);
  }

  static void ignore(png_structp /*png*/, png_const_charp /*warning*/) {}

  static void supply(png_structp png, png_bytep destination, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) {
      png_error(png, "it ends too soon");
    }
    std::copy_n(rest.begin(), count, destination);
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::array<char, 200> cause_{};
  png_structp png_;
  png_infop info_;
};

}  // namespace

Image detail::decode_png(std::string_view bytes) { return PngReader(bytes).read(); }

std::string encode_png(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width);
  header.height = static_cast<png_uint_32>(image.height);
  header.format = PNG_FORMAT_RGBA;
  if (image.width < 1 || image.height < 1 ||
      image.rgba.size() != std::uint64_t{4} * header.width * header.height) {
    throw std::invalid_argument("the image does not have four bytes for each pixel");
  }
  // Room for pixels that do not compress, a filter byte a row, and the chunks around them.
  png_alloc_size_t size = image.rgba.size() + image.rgba.size() / 4 + header.height + 1024;
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.rgba.data(), 0, nullptr) ==
      0) {
    throw std::runtime_error(std::string("cannot write a PNG file: ") + header.message);
  }
  bytes.resize(size);
  bytes.shrink_to_fit();
  return bytes;
}

std::string render_png(const Board& board, const RenderOptions& options) {
  return embed_board(encode_png(render_image(board, options)), board, options);
}

}  // namespace floodit
