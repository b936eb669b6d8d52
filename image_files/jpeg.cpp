#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <floodit/formats.hpp>
#include <optional>

#include "codecs.hpp"

// It needs <cstdio> first.
#include <jpeglib.h>
// And this needs <jpeglib.h>.
#include <jerror.h>

namespace floodit::detail {
namespace {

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
std::optional<Orientation> exif_orientation(std::string_view segment) {
  constexpr std::string_view label{"Exif\0\0", 6};
  constexpr std::size_t orientation_tag = 0x112;
  constexpr std::size_t long_type = 4;
  constexpr std::size_t entry_size = 12;
  constexpr std::array<Orientation, 8> by_value = {{{false, false, false},
                                                    {true, false, false},
                                                    {true, true, false},
                                                    {false, true, false},
                                                    {false, false, true},
                                                    {false, true, true},
                                                    {true, true, true},
                                                    {true, false, true}}};
  if (!segment.starts_with(label)) {
    return std::nullopt;
  }
  const std::string_view tiff = segment.substr(label.size());
  const bool little_endian = tiff.starts_with("II");
  // 0 beyond the end, which is no count, tag or orientation.
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < size && at < tiff.size() && size <= tiff.size() - at;
         ++byte) {
      value = value << 8U |
              static_cast<unsigned char>(tiff[at + (little_endian ? size - 1 - byte : byte)]);
    }
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t index = 0; index < number(directory, 2) && index * entry_size < tiff.size();
       ++index) {
    const std::size_t entry = directory + 2 + index * entry_size;
    const std::size_t value = number(entry + 8, number(entry + 2, 2) == long_type ? 4 : 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= by_value.size()) {
      return by_value[value - 1];
    }
  }
  return std::nullopt;
}

class JpegReader {
 public:
  explicit JpegReader(std::string_view bytes) : bytes_(bytes) {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = fail;
    errors_.emit_message = fail_if_pixels_suffer;
    progress_.progress_monitor = limit_scans;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Image read() {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()), bytes_.size());
      jpeg_set_marker_processor(&jpeg_, JPEG_APP0 + 1, read_exif);
      jpeg_read_header(&jpeg_, TRUE);
    });
    if (jpeg_.num_components == 4) {
      throw InputError(0, "a JPEG file in CMYK cannot be read");
    }
    const Orientation orientation = orientation_.value_or(Orientation{});
    const std::size_t width = jpeg_.image_width;
    const std::size_t height = jpeg_.image_height;
    Image image = blank_image(jpeg_.image_width, jpeg_.image_height);
    if (orientation.transpose) {
      std::swap(image.width, image.height);
    }
    std::vector<JSAMPLE> line(4 * width);
    guarded([&] {
      jpeg_.out_color_space = JCS_EXT_RGBA;
      jpeg_start_decompress(&jpeg_);
      for (std::size_t y = 0; y < height; ++y) {
        JSAMPROW row = line.data();
        jpeg_read_scanlines(&jpeg_, &row, 1);
        for (std::size_t x = 0; x < width; ++x) {
          std::copy_n(&line[4 * x], 4, &image.rgba[4 * orientation.place(x, y, width, height)]);
        }
      }
      jpeg_finish_decompress(&jpeg_);
    });
    return image;
  }

 private:
  /// libjpeg leaves `step` by `longjmp`, so it must own nothing with a destructor.
  template <typename Step>
  void guarded(const Step& step) {
    if (setjmp(escape_) != 0) {
      throw InputError(0, std::string("damaged JPEG file: ") + cause_.data());
    }
    step();
  }

  static JpegReader& owner(j_common_ptr jpeg) {
    return *static_cast<JpegReader*>(jpeg->client_data);
  }

  static void fail(j_common_ptr jpeg) {
    jpeg->err->format_message(jpeg, owner(jpeg).cause_.data());
    std::longjmp(owner(jpeg).escape_, 1);
  }

  /// To libjpeg, missing or corrupt data is only a warning: it would fill the rest with grey.
  static void fail_if_pixels_suffer(j_common_ptr jpeg, int level) {
    if (level < 0 && !owner(jpeg).warning_is_harmless()) {
      fail(jpeg);
    }
  }

  [[nodiscard]] bool warning_is_harmless() const {
    switch (errors_.msg_code) {
      case JWRN_ADOBE_XFORM:
      case JWRN_JFIF_MAJOR:
      case JWRN_NOT_SEQUENTIAL:
        return true;
      case JWRN_EXTRANEOUS_DATA:
        // Pixel data is also left over when damage has thrown the decoder out of step.
        return jpeg_.input_scan_number == 0 || skipped_padding();
      default:
        return false;
    }
  }

  [[nodiscard]] bool skipped_padding() const {
    const std::string_view done = bytes_.substr(0, bytes_.size() - unread().size());
    const auto skipped = static_cast<std::size_t>(errors_.msg_parm.i[0]);
    return skipped <= done.size() &&
           done.find_first_not_of('\0', done.size() - skipped) == std::string_view::npos;
  }

  [[nodiscard]] std::string_view unread() const {
    return bytes_.substr(bytes_.size() - jpeg_.src->bytes_in_buffer);
  }

  /// Not `jpeg_save_markers`, whose time is quadratic in the number of segments.
  static boolean read_exif(j_decompress_ptr jpeg) {
    JpegReader& reader = *static_cast<JpegReader*>(jpeg->client_data);
    const std::string_view rest = reader.unread();
    std::size_t length = 0;
    for (const char byte : rest.substr(0, 2)) {
      length = 256 * length + static_cast<unsigned char>(byte);
    }
    length = std::max<std::size_t>(length, 2);
    if (!reader.orientation_ && length <= rest.size()) {
      reader.orientation_ = exif_orientation(rest.substr(2, length - 2));
    }
    jpeg->src->skip_input_data(jpeg, static_cast<long>(length));
    return TRUE;
  }

  /// Each scan of a progressive file takes a pass over the picture, for a few bytes of input.
  static void limit_scans(j_common_ptr jpeg) {
    constexpr int most_scans = 100;
    JpegReader& reader = owner(jpeg);
    if (reader.jpeg_.input_scan_number > most_scans) {
      reader.cause_ = {"too many scans"};
      std::longjmp(reader.escape_, 1);
    }
  }

  std::string_view bytes_;
  std::optional<Orientation> orientation_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> cause_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) { return JpegReader(bytes).read(); }

}  // namespace floodit::detail
