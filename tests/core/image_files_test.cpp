#include <gtest/gtest.h>

#include <floodit/formats.hpp>
#include <floodit/image_files.hpp>
#include <stdexcept>

#include "screenshot_painter.hpp"

namespace floodit::painter {
namespace {

using namespace std::string_literals;

Image small_image() { return paint({.rows = 2, .columns = 3, .pitch = 16, .margin = 0}).image; }

std::string failure(std::string_view bytes) {
  try {
    (void)decode_image(bytes);
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

std::string big_endian(std::size_t value) {
  return {static_cast<char>(value >> 24U), static_cast<char>(value >> 16U),
          static_cast<char>(value >> 8U), static_cast<char>(value)};
}

std::string chunk(const std::string& kind, const std::string& data) {
  std::uint32_t crc = ~0U;
  for (const char byte : kind + data) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) {
      crc = crc >> 1U ^ (crc & 1U) * 0xEDB88320U;
    }
  }
  return big_endian(data.size()) + kind + data + big_endian(~crc);
}

/// `format` is the header's last five bytes. `rows` are stored uncompressed.
std::string png_file(std::size_t width, std::size_t height, const std::string& format,
                     const std::string& rows, const std::string& extra_chunks = "") {
  std::size_t low = 1;
  std::size_t high = 0;
  for (const char byte : rows) {
    low += static_cast<std::uint8_t>(byte);
    high += low;
  }
  const std::string lengths = {static_cast<char>(rows.size()), 0, static_cast<char>(~rows.size()),
                               '\xFF'};
  return "\x89PNG\r\n\x1A\n" + chunk("IHDR", big_endian(width) + big_endian(height) + format) +
         extra_chunks + chunk("IDAT", "\x78\1\1" + lengths + rows + big_endian(high << 16U | low)) +
         chunk("IEND", "");
}

TEST(ImageFiles, AreKnownByTheirFirstEightBytes) {
  EXPECT_TRUE(is_image_file(encode_png(small_image()).substr(0, 8)));
  EXPECT_TRUE(is_image_file(encode_jpeg(small_image(), 80).substr(0, 8)));
  EXPECT_FALSE(is_image_file(""));
  EXPECT_FALSE(is_image_file("123\n231\n"));
  EXPECT_EQ(failure("GIF89a"), "not a PNG or JPEG file");
}

TEST(ImageFiles, PngKeepsEveryByte) {
  std::mt19937 random(1);
  for (Image image : {plain_image(31, 17), plain_image(1, 3000)}) {
    std::generate(image.rgba.begin(), image.rgba.end(),
                  [&] { return static_cast<std::uint8_t>(random()); });
    const Image decoded = decode_image(encode_png(image));
    EXPECT_EQ(decoded.width, image.width);
    EXPECT_EQ(decoded.rgba, image.rgba);
  }
}

TEST(ImageFiles, EveryKindOfPngBecomesRgba) {
  using Bytes = std::vector<std::uint8_t>;
  const std::string one_bit = png_file(2, 1, "\1\0\0\0\0"s, "\0\x80"s);
  EXPECT_EQ(decode_image(one_bit).rgba, (Bytes{255, 255, 255, 255, 0, 0, 0, 255}));
  const std::string sixteen_bits = png_file(1, 1, "\x10\0\0\0\0"s, "\0\x40\x40"s);
  EXPECT_EQ(decode_image(sixteen_bits).rgba, (Bytes{64, 64, 64, 255}));
  const std::string indexed =
      png_file(1, 1, "\x08\3\0\0\0"s, "\0\0"s, chunk("PLTE", "\1\2\3") + chunk("tRNS", "\4"));
  EXPECT_EQ(decode_image(indexed).rgba, (Bytes{1, 2, 3, 4}));
  const std::string interlaced = png_file(2, 1, "\x08\0\0\0\1"s, "\0\5\0\6"s);
  EXPECT_EQ(decode_image(interlaced).rgba, (Bytes{5, 5, 5, 255, 6, 6, 6, 255}));
}

TEST(ImageFiles, JpegKeepsTheColors) {
  const Image image = small_image();
  for (const bool progressive : {false, true}) {
    const Image decoded = decode_image(encode_jpeg(image, 95, progressive));
    ASSERT_EQ(decoded.rgba.size(), image.rgba.size());
    const std::size_t center = 4 * index_of(24, 8, image.width);
    for (std::size_t at = center; at < center + 4; ++at) {
      EXPECT_NEAR(decoded.rgba[at], image.rgba[at], 4);
    }
  }
}

TEST(ImageFiles, EveryTruncationIsASilentError) {
  const Image image = small_image();
  testing::internal::CaptureStderr();
  for (const std::string& bytes :
       {encode_png(image), encode_jpeg(image, 80), encode_jpeg(image, 80, true)}) {
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      EXPECT_NE(failure(bytes.substr(0, size)), "") << size << " of " << bytes.size();
    }
  }
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(ImageFiles, CorruptionIsAnError) {
  const std::string png = encode_png(small_image());
  for (std::size_t at = 0; at < png.size(); ++at) {
    std::string damaged = png;
    damaged[at] ^= 1;
    EXPECT_NE(failure(damaged), "") << at;
  }
  std::string jpeg = encode_jpeg(small_image(), 80);
  jpeg.erase(jpeg.size() - 22, 20);
  EXPECT_TRUE(failure(jpeg).starts_with("damaged JPEG file"));
}

TEST(ImageFiles, TooManyPixelsAreRefusedFromTheHeader) {
  const std::string refusal = "the picture is 16448x16448, which is more than 33554432 pixels";
  EXPECT_EQ(failure(png_file(0x4040, 0x4040, "\1\0\0\0\0"s, "")), refusal);
  std::string jpeg = encode_jpeg(small_image(), 80);
  jpeg.replace(jpeg.find("\xFF\xC0") + 5, 4, big_endian(0x40404040));
  EXPECT_EQ(failure(jpeg), refusal);
}

TEST(ImageFiles, AnInconsistentImageIsNotEncoded) {
  EXPECT_THROW((void)encode_png({}), std::invalid_argument);
  EXPECT_THROW((void)encode_png({2, 2, {0}}), std::invalid_argument);
}

}  // namespace
}  // namespace floodit::painter
