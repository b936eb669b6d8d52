#pragma once

#include <algorithm>
#include <deque>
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

/// A stream as tidied lines, with look-ahead. It reads no further than it is asked to.
class Lines {
 public:
  explicit Lines(std::istream& input) : decoder_(input) {}

  /// The line that many past the next; null past the end. Valid until that line is taken.
  const Line* peek(std::size_t ahead = 0);
  /// Requires that `peek()` gave a line.
  Line take();
  /// Skips blank lines, then peeks.
  const Line* peek_filled();

  /// The last line read, or 1: where to report that the input ended.
  [[nodiscard]] std::size_t last_number() const {
    return std::max<std::size_t>(decoder_.count(), 1);
  }

  [[nodiscard]] std::size_t last_taken() const { return decoder_.count() - ahead_.size(); }

  bool is_image() { return decoder_.is_image(); }
  std::string take_bytes() { return decoder_.take_bytes(); }

 private:
  Decoder decoder_;
  std::deque<Line> ahead_;
};

}  // namespace floodit::detail
