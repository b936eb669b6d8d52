#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <floodit/image_files.hpp>
#include <floodit/palette.hpp>
#include <memory>
#include <new>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

namespace floodit {
namespace {

int squared_difference(std::uint32_t first, std::uint32_t second) {
  int sum = 0;
  for (unsigned shift = 0; shift < 24; shift += 8) {
    const int apart =
        static_cast<int>(first >> shift & 0xFFU) - static_cast<int>(second >> shift & 0xFFU);
    sum += apart * apart;
  }
  return sum;
}

/// The colours of one frame of a GIF, as 0xRRGGBB. Unlike giflib's quantizer, it alters none of
/// those that it keeps.
class GifPalette {
 public:
  /// How many pixels have each colour.
  using Counts = std::unordered_map<std::uint32_t, std::size_t>;

  /// Keeps the commonest, but after the first few prefers the `fills`.
  GifPalette(const Counts& counts, const std::unordered_set<std::uint32_t>& fills) {
    // Room for the paper, the ink and the walls.
    constexpr std::size_t always_kept = 8;
    constexpr std::size_t most_colors = 255;
    for (const auto& [color, count] : counts) {
      colors_.push_back(color);
    }
    std::sort(colors_.begin(), colors_.end(), [&](std::uint32_t first, std::uint32_t second) {
      return std::pair(counts.at(first), first) > std::pair(counts.at(second), second);
    });
    if (colors_.size() > most_colors) {
      std::stable_partition(colors_.begin() + always_kept, colors_.end(),
                            [&](std::uint32_t color) { return fills.contains(color); });
      colors_.resize(most_colors);
    }
    for (const auto& counted : counts) {
      const auto nearest =
          std::min_element(colors_.begin(), colors_.end(), [&](auto first, auto second) {
            return squared_difference(first, counted.first) <
                   squared_difference(second, counted.first);
          });
      indexes_[counted.first] = static_cast<std::uint8_t>(nearest - colors_.begin());
    }
  }

  /// At most 255, which leaves an index for transparency.
  [[nodiscard]] const std::vector<std::uint32_t>& colors() const { return colors_; }
  /// Of the nearest to a colour that was counted.
  [[nodiscard]] std::uint8_t index_of(std::uint32_t color) const { return indexes_.at(color); }

 private:
  std::vector<std::uint32_t> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> indexes_;
};

std::uint32_t color_in(const Image& image, int x, int y) {
  const int pixel = y * image.width + x;
  const std::uint8_t* const rgba = &image.rgba[4 * static_cast<std::size_t>(pixel)];
  return std::uint32_t{rgba[0]} << 16U | std::uint32_t{rgba[1]} << 8U | rgba[2];
}

/// The frame before the first is empty.
bool is_changed(const Image& before, const Image& after, int x, int y) {
  return before.rgba.empty() || color_in(before, x, y) != color_in(after, x, y);
}

/// Holds every change, and at least one pixel. The changed pixels are added to `counts`.
Rectangle changed_area(const Image& before, const Image& after, GifPalette::Counts& counts) {
  int left = after.width;
  int top = after.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      if (is_changed(before, after, x, y)) {
        ++counts[color_in(after, x, y)];
        left = std::min(left, x);
        top = std::min(top, y);
        right = std::max(right, x);
        bottom = y;
      }
    }
  }
  return counts.empty() ? Rectangle{0, 0, 1, 1}
                        : Rectangle{left, top, right - left + 1, bottom - top + 1};
}

class GifWriter {
 public:
  /// `fills` are the colours that must stay exact.
  explicit GifWriter(std::unordered_set<std::uint32_t> fills)
      : fills_(std::move(fills)), file_(EGifOpen(this, append, nullptr)) {
    if (!file_) {
      throw std::bad_alloc();
    }
  }
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// Paints what changed over the frame before.
  void add(const Image& frame, int milliseconds) {
    const bool is_first = previous_.rgba.empty();
    if (is_first) {
      put_header(frame);
    }
    GifPalette::Counts counts;
    const Rectangle area = changed_area(previous_, frame, counts);
    const GifPalette colors(counts, fills_);
    const auto clear = static_cast<GifPixelType>(colors.colors().size());
    put_control(
        {DISPOSE_DO_NOT, false, milliseconds / 10, is_first ? NO_TRANSPARENT_COLOR : clear});
    put_descriptor(area, colors.colors());
    std::vector<GifPixelType> line;
    for (int y = area.y; y < area.y + area.height; ++y) {
      line.clear();
      for (int x = area.x; x < area.x + area.width; ++x) {
        line.push_back(is_changed(previous_, frame, x, y) ? colors.index_of(color_in(frame, x, y))
                                                          : clear);
      }
      check(EGifPutLine(file_.get(), line.data(), area.width));
    }
    previous_ = frame;
  }

  std::string finish() {
    file_.reset();
    check(GIF_OK);
    return std::move(bytes_);
  }

 private:
  struct Closer {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  /// No exception may pass through giflib, which also ignores some failures to write.
  static int append(GifFileType* file, const GifByteType* bytes, int count) {
    auto& writer = *static_cast<GifWriter*>(file->UserData);
    try {
      writer.bytes_.append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
    } catch (const std::bad_alloc&) {
      writer.out_of_memory_ = true;
      return 0;
    }
    return count;
  }

  void check(int status) const {
    if (out_of_memory_) {
      throw std::bad_alloc();
    }
    if (status != GIF_OK) {
      const char* const cause = GifErrorString(file_->Error);
      throw std::runtime_error(std::string("cannot write a GIF file: ") +
                               (cause == nullptr ? "unknown error" : cause));
    }
  }

  void put_header(const Image& frame) {
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forever = {1, 0, 0};
    GifFileType* const file = file_.get();
    EGifSetGifVersion(file, true);
    check(EGifPutScreenDesc(file, frame.width, frame.height, 8, 0, nullptr));
    check(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(file, looping.size(), looping.data()));
    check(EGifPutExtensionBlock(file, forever.size(), forever.data()));
    check(EGifPutExtensionTrailer(file));
  }

  void put_control(const GraphicsControlBlock& control) {
    std::array<GifByteType, 4> block{};
    EGifGCBToExtension(&control, block.data());
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
  }

  /// The table's size is a power of two, with room for the transparent index.
  void put_descriptor(const Rectangle& area, const std::vector<std::uint32_t>& colors) {
    std::array<GifColorType, 256> table{};
    std::transform(colors.begin(), colors.end(), table.begin(), [](std::uint32_t color) {
      return GifColorType{static_cast<GifByteType>(color >> 16U),
                          static_cast<GifByteType>(color >> 8U), static_cast<GifByteType>(color)};
    });
    const int bits = GifBitSize(static_cast<int>(colors.size()) + 1);
    const ColorMapObject map{1 << bits, bits, false, table.data()};
    check(EGifPutImageDesc(file_.get(), area.x, area.y, area.width, area.height, false, &map));
  }

  std::unordered_set<std::uint32_t> fills_;
  Image previous_;
  std::string bytes_;
  bool out_of_memory_ = false;
  /// Last, since closing it writes.
  std::unique_ptr<GifFileType, Closer> file_;
};

}  // namespace

std::string render_gif(const Board& board, const RenderOptions& options) {
  std::unordered_set<std::uint32_t> fills;
  for (const Swatch& swatch : palette(board, options.color_labels)) {
    fills.insert(swatch.fill);
  }
  GifWriter writer(std::move(fills));
  render_frames(board, options,
                [&](const Image& frame, int milliseconds) { writer.add(frame, milliseconds); });
  RenderOptions animation = options;
  animation.view = View::animation;
  return embed_board(writer.finish(), board, animation);
}

}  // namespace floodit
