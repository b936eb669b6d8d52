#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <new>

#include "codecs.hpp"

namespace floodit {
namespace {

/// Not `DGifSlurp`, which holds every frame, and takes room for each before its size is checked.
class GifReader {
 public:
  explicit GifReader(std::string_view bytes) : rest_(bytes) {
    int error = 0;
    file_.reset(DGifOpen(this, supply, &error));
    if (!file_) {
      fail(error);
    }
  }
  GifReader(const GifReader&) = delete;
  GifReader& operator=(const GifReader&) = delete;

  /// Later frames are passed over undecoded, to see that the file is whole.
  Image read() {
    Image image;
    for (GifRecordType record = UNDEFINED_RECORD_TYPE; record != TERMINATE_RECORD_TYPE;) {
      check(DGifGetRecordType(file_.get(), &record));
      if (record == EXTENSION_RECORD_TYPE) {
        read_extension();
      } else if (record == IMAGE_DESC_RECORD_TYPE) {
        check(DGifGetImageHeader(file_.get()));
        if (image.rgba.empty()) {
          image = read_frame();
        } else {
          skip_frame();
        }
      }
    }
    if (image.rgba.empty()) {
      refuse("it has no picture");
    }
    return image;
  }

 private:
  struct Closer {
    void operator()(GifFileType* file) const { DGifCloseFile(file, nullptr); }
  };

  void read_extension() {
    int code = 0;
    GifByteType* block = nullptr;
    check(DGifGetExtension(file_.get(), &code, &block));
    GraphicsControlBlock control{};
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr &&
        DGifExtensionToGCB(block[0], block + 1, &control) == GIF_OK) {
      transparent_ = control.TransparentColor;
    }
    while (block != nullptr) {
      check(DGifGetExtensionNext(file_.get(), &block));
    }
  }

  /// What the frame leaves bare is transparent.
  Image read_frame() {
    const GifImageDesc& frame = file_->Image;
    if (frame.Width < 1 || frame.Height < 1) {
      refuse("it has no picture");
    }
    Image image = detail::blank_image(
        static_cast<std::uint32_t>(std::max(file_->SWidth, frame.Left + frame.Width)),
        static_cast<std::uint32_t>(std::max(file_->SHeight, frame.Top + frame.Height)));
    const ColorMapObject* colors = frame.ColorMap != nullptr ? frame.ColorMap : file_->SColorMap;
    if (colors == nullptr) {
      fail(D_GIF_ERR_NO_COLOR_MAP);
    }
    struct Pass {
      int first;
      int step;
    };
    const std::vector<Pass> passes = frame.Interlace
                                         ? std::vector<Pass>{{0, 8}, {4, 8}, {2, 4}, {1, 2}}
                                         : std::vector<Pass>{{0, 1}};
    std::vector<GifPixelType> line(static_cast<std::size_t>(frame.Width));
    for (const auto [first, step] : passes) {
      for (int y = first; y < frame.Height; y += step) {
        check(DGifGetLine(file_.get(), line.data(), frame.Width));
        const int start = (frame.Top + y) * image.width + frame.Left;
        paint(line, *colors, &image.rgba[4 * static_cast<std::size_t>(start)]);
      }
    }
    return image;
  }

  void paint(const std::vector<GifPixelType>& line, const ColorMapObject& colors,
             std::uint8_t* rgba) const {
    for (const GifPixelType index : line) {
      if (index != transparent_) {
        if (index >= colors.ColorCount) {
          refuse("a pixel has no colour");
        }
        const GifColorType color = colors.Colors[index];
        rgba[0] = color.Red;
        rgba[1] = color.Green;
        rgba[2] = color.Blue;
        rgba[3] = 255;
      }
      rgba += 4;
    }
  }

  void skip_frame() {
    int code_size = 0;
    GifByteType* block = nullptr;
    check(DGifGetCode(file_.get(), &code_size, &block));
    while (block != nullptr) {
      check(DGifGetCodeNext(file_.get(), &block));
    }
  }

  void check(int status) const {
    if (status != GIF_OK) {
      fail(file_->Error);
    }
  }

  [[noreturn]] void fail(int error) const {
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM && !ran_out_) {
      throw std::bad_alloc();
    }
    const char* const cause = GifErrorString(error);
    refuse(ran_out_ ? "it ends too soon" : cause != nullptr ? cause : "its pixels are unreadable");
  }

  [[noreturn]] static void refuse(const std::string& cause) {
    throw InputError(0, "damaged GIF file: " + cause);
  }

  static int supply(GifFileType* file, GifByteType* destination, int count) {
    auto& reader = *static_cast<GifReader*>(file->UserData);
    const std::string_view part = reader.rest_.substr(0, static_cast<std::size_t>(count));
    std::copy(part.begin(), part.end(), destination);
    reader.rest_.remove_prefix(part.size());
    reader.ran_out_ = reader.ran_out_ || std::ssize(part) < count;
    return static_cast<int>(part.size());
  }

  std::string_view rest_;
  bool ran_out_ = false;
  int transparent_ = NO_TRANSPARENT_COLOR;
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace

Image detail::decode_gif(std::string_view bytes) { return GifReader(bytes).read(); }

}  // namespace floodit
