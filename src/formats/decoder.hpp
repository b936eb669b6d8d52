#pragma once

#include <iosfwd>
#include <optional>
#include <string>

namespace floodit::detail {

/// A stream as lines of UTF-8. It takes UTF-8, UTF-16 and Latin-1, with any line endings, and reads
/// no further than it is asked to. After an `InputError` it gives no more.
class Decoder {
 public:
  explicit Decoder(std::istream& input);

  /// Without its ending; `std::nullopt` after the last.
  std::optional<std::string> next_line();
  /// The number of lines given so far.
  [[nodiscard]] std::size_t count() const { return count_; }

  /// Whether the stream begins as a picture does. A spreadsheet, a PDF and the like are refused.
  bool is_image();
  /// The whole stream as it is, in place of any line.
  std::string take_bytes();
  [[noreturn]] void give_up_at(std::size_t line, const std::string& cause);

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big, image };

  int next_byte();
  int next_unit();
  template <class Text>
  Text next_units();
  [[noreturn]] void give_up(const std::string& cause) { give_up_at(count_ + 1, cause); }

  std::streambuf* input_;
  Encoding encoding_ = Encoding::unknown;
  /// Read while sniffing, and not yet used.
  std::string sniffed_;
  std::size_t count_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace floodit::detail
