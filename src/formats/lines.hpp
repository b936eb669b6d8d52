#pragma once

#include <deque>
#include <iosfwd>
#include <optional>
#include <string>

namespace floodit::detail {

struct Line {
  std::size_t number = 0;
  /// In UTF-8, without its ending.
  std::string text;

  /// A spreadsheet saves an empty row as separators.
  [[nodiscard]] bool blank() const {
    return text.find_first_not_of(" \t,;\"") == std::string::npos;
  }
};

/// A stream as lines, with look-ahead. It reads no further than it is asked to.
/// It takes UTF-8, UTF-16 and Latin-1, with any line endings.
class Lines {
 public:
  explicit Lines(std::istream& input);

  /// The line that many past the next; null past the end. Valid until that line is taken.
  const Line* peek(std::size_t ahead = 0);
  /// Requires that `peek()` gave a line.
  Line take();
  /// Skips blank lines, then peeks.
  const Line* peek_filled();

  /// The last line read, or 1: where to report that the input ended.
  [[nodiscard]] std::size_t last_number() const { return count_ == 0 ? 1 : count_; }

  [[nodiscard]] std::size_t last_taken() const { return count_ - ahead_.size(); }

  /// Whether the stream begins as a PNG or a JPEG does.
  bool is_image();
  /// The whole stream as it is, in place of any line.
  std::string take_bytes();

 private:
  enum class Encoding { unknown, bytes, utf16_little, utf16_big, image };

  void sniff();
  int next_byte();
  int next_unit();
  bool read_line();
  [[noreturn]] void give_up(const std::string& cause);

  std::streambuf* input_;
  Encoding encoding_ = Encoding::unknown;
  /// Read while sniffing, and not yet used.
  std::string sniffed_;
  std::deque<Line> ahead_;
  std::size_t count_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace floodit::detail
