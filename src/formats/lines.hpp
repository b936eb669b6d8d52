#pragma once

#include <algorithm>
#include <deque>
#include <exception>
#include <string>

#include "formats/decoder.hpp"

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

/// A stream as tidied lines, with look-ahead. It reads no further than it is asked to, and of many
/// blank lines in a row it gives only the first few. After an `InputError` it gives no more.
class Lines {
 public:
  explicit Lines(std::istream& input);

  /// The line that many past the next; null past the end. Valid until that line is taken.
  const Line* peek(std::size_t ahead = 0);
  /// Whether that line is there, and is not blank.
  bool is_filled(std::size_t ahead = 0) { return peek(ahead) != nullptr && !peek(ahead)->blank(); }
  /// Requires that `peek()` gave a line.
  Line take();
  /// Skips blank lines, then peeks.
  const Line* peek_filled();
  /// Likewise, but gives null rather than wait for input. An error is kept for the next `peek`.
  const Line* peek_arrived();
  [[nodiscard]] bool has_error() const { return error_ != nullptr; }

  /// Each begins a new count of lines and bytes, so that no input is read for ever.
  void begin_board();
  void begin_recovery();

  /// The last line read, or 1: where to report that the input ended.
  [[nodiscard]] std::size_t last_number() const {
    return std::max<std::size_t>(decoder_.count(), 1);
  }

  [[nodiscard]] std::size_t last_taken() const { return last_taken_; }

  bool is_image() { return decoder_.is_image(); }
  std::string take_bytes() { return decoder_.take_bytes(); }

 private:
  struct Allowance {
    std::size_t lines;
    std::size_t bytes;
    const char* purpose;
  };

  /// Returns whether there was a line, though it may have been dropped.
  bool read_line();

  std::streambuf* input_;
  Decoder decoder_;
  std::deque<Line> ahead_;
  std::size_t last_taken_ = 0;
  std::size_t blanks_in_a_row_ = 0;
  Allowance allowed_{};
  Allowance used_{};
  std::exception_ptr error_;
};

}  // namespace floodit::detail
