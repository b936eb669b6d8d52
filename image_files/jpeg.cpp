#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <floodit/formats.hpp>

#include "codecs.hpp"

// It needs <cstdio> first.
#include <jpeglib.h>
// And this needs <jpeglib.h>.
#include <jerror.h>

namespace floodit::detail {
namespace {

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
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes_.data()),
                   static_cast<unsigned long>(bytes_.size()));
      jpeg_set_marker_processor(&jpeg_, JPEG_APP0 + 1, read_segment);
      jpeg_set_marker_processor(&jpeg_, JPEG_APP0 + 2, read_segment);
      jpeg_read_header(&jpeg_, TRUE);
    });
    if (jpeg_.num_components == 4) {
      throw InputError(0, "a JPEG file in CMYK cannot be read");
    }
    Image image = blank_image(jpeg_.image_width, jpeg_.image_height);
    guarded([&] {
      jpeg_.out_color_space = JCS_EXT_RGBA;
      jpeg_start_decompress(&jpeg_);
      const std::size_t stride = std::size_t{4} * jpeg_.image_width;
      for (std::size_t start = 0; start < image.rgba.size(); start += stride) {
        JSAMPROW row = &image.rgba[start];
        jpeg_read_scanlines(&jpeg_, &row, 1);
      }
      jpeg_finish_decompress(&jpeg_);
    });
    std::string profile;
    for (const std::string_view part : profile_parts_) {
      profile += part;
    }
    convert_to_srgb(image, profile, jpeg_.num_components == 1);
    return turned(std::move(image), exif_);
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
  static boolean read_segment(j_decompress_ptr jpeg) {
    JpegReader& reader = *static_cast<JpegReader*>(jpeg->client_data);
    const std::string_view rest = reader.unread();
    std::size_t length = 0;
    for (const char byte : rest.substr(0, 2)) {
      length = 256 * length + static_cast<unsigned char>(byte);
    }
    length = std::max<std::size_t>(length, 2);
    if (length <= rest.size() && jpeg->input_scan_number == 0) {
      reader.keep(rest.substr(2, length - 2));
    }
    jpeg->src->skip_input_data(jpeg, static_cast<long>(length));
    return TRUE;
  }

  void keep(std::string_view segment) {
    // The part's number and the count of parts follow.
    constexpr std::string_view icc_label{"ICC_PROFILE\0", 12};
    if (segment.starts_with(exif_label) && exif_.empty()) {
      exif_ = segment;
    } else if (segment.starts_with(icc_label) && segment.size() > icc_label.size() + 2) {
      profile_parts_[static_cast<unsigned char>(segment[icc_label.size()])] =
          segment.substr(icc_label.size() + 2);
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

  std::string_view bytes_;
  std::string_view exif_;
  std::array<std::string_view, 256> profile_parts_;
  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> cause_{};
};

}  // namespace

Image decode_jpeg(std::string_view bytes) { return JpegReader(bytes).read(); }

}  // namespace floodit::detail
