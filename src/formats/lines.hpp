#pragma once

#include <deque>
#include <iosfwd>
#include <optional>
#include <string>

namespace floodit::detail {

struct Line {
  std::size_t number = 0;
  /// Without its ending.
  std::string text;

  [[nodiscard]] bool blank() const { return text.find_first_not_of(" \t") == std::string::npos; }
};

/// A stream as lines, with look-ahead. It reads no further than it is asked to.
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

 private:
  bool read_line();
  [[noreturn]] void give_up(const std::string& cause);

  std::streambuf* input_;
  std::deque<Line> ahead_;
  std::size_t count_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace floodit::detail
