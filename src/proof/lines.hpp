#pragma once

#include <floodit/error.hpp>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace floodit::checker {

/// Reads a certificate word by word, and never past the line that it is on.
class Lines {
 public:
  explicit Lines(std::istream& proof) : proof_(proof) {}

  /// A longer line is refused before its end is read.
  void set_longest(std::size_t bytes) { line_.resize(bytes + 1); }

  /// Returns its first word.
  std::string_view next_line(const char* too_long = "the line is too long for this board");
  /// Whether the next line begins with that word. It is still the next line afterwards.
  bool next_line_is(std::string_view word);
  /// Empty at the end of the line.
  std::string_view next_word();
  [[nodiscard]] bool at_line_end() const { return rest_.empty(); }
  [[nodiscard]] std::size_t number(std::string_view word) const;

  /// Throws `InputError` for the current line.
  void require(bool holds, const char* cause) const {
    if (!holds) {
      throw InputError(line_number_, cause);
    }
  }

 private:
  std::istream& proof_;
  /// As long as a line may be, and one byte more.
  std::string line_;
  std::string_view rest_;
  std::size_t line_number_ = 0;
  /// The first word of a line that has been read ahead.
  std::optional<std::string_view> ahead_;
};

}  // namespace floodit::checker
