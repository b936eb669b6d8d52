#pragma once

#include <floodit/floodit.hpp>
#include <istream>
#include <optional>
#include <string>

#include "system/file.hpp"

namespace floodit::cli {

/// Room in an answer for wasted moves, and for the blanks at the end of a file.
inline constexpr std::uint64_t spare_answer_bytes = std::uint64_t{1} << 22U;

/// After this, unlike any other `Fatal`, the file may be read on.
class UnreadableLine final : public Fatal {
 public:
  UnreadableLine(const std::string& file, const InputError& error)
      : Fatal(Status::bad_input, file + ", " + error.what()), error_(error) {}

  [[nodiscard]] const InputError& error() const { return error_; }

 private:
  InputError error_;
};

/// A file of answers, of which no more is read than its boards could need.
class Solutions {
 public:
  /// `layout` is "auto", "moves" or "header".
  Solutions(const std::string& path, const std::string& layout);

  /// The answer to the board of that number. Throws `Fatal` for a line that cannot be read,
  /// or is far too long for the board.
  Submission next(const Board& board, std::size_t number);
  /// The first line left that is not blank. Throws likewise.
  std::optional<std::size_t> extra_line();
  /// The file and the line last read.
  [[nodiscard]] std::string place() const;

 private:
  InputFile file_;
  std::istream stream_;
  SubmissionReader reader_;
  std::size_t line_ = 1;
};

}  // namespace floodit::cli
