#include <array>
#include <csetjmp>
#include <cstdio>
#include <floodit/formats.hpp>

#include "codecs.hpp"

// It needs <cstdio> first.
#include <jpeglib.h>

namespace floodit::detail {
namespace {

class JpegReader {
 public:
  JpegReader() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = fail;
    errors_.emit_message = fail_on_warning;
    progress_.progress_monitor = limit_scans;
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Image read(std::string_view bytes) {
    guarded([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_.progress = &progress_;
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&jpeg_, TRUE);
    });
    if (jpeg_.num_components == 4) {
      throw InputError(0, "a JPEG file in CMYK cannot be read");
    }
    Image image = blank_image(jpeg_.image_width, jpeg_.image_height);
    guarded([&] {
      jpeg_.out_color_space = JCS_EXT_RGBA;
      jpeg_start_decompress(&jpeg_);
      while (jpeg_.output_scanline < jpeg_.output_height) {
        JSAMPROW row = &image.rgba[std::size_t{4} * jpeg_.output_width * jpeg_.output_scanline];
        jpeg_read_scanlines(&jpeg_, &row, 1);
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
  static void fail_on_warning(j_common_ptr jpeg, int level) {
    if (level < 0) {
      fail(jpeg);
    }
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

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> cause_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) { return JpegReader().read(bytes); }

}  // namespace floodit::detail
