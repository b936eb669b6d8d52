#pragma once

#include <floodit/floodit.hpp>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "system/file.hpp"

namespace floodit::cli {

/// Room in an answer for wasted moves, and for the blanks at the end of a file.
inline constexpr std::uint64_t spare_answer_bytes = std::uint64_t{1} << 22U;

/// One answer in a solutions file.
struct Solution {
  std::vector<Tap> moves;
  /// Why it is no answer to its board; empty if it may be one.
  std::string fault;
  /// The bound that it claims.
  std::optional<int> lower_bound;
  /// The flag of a rule that it seems to have been found under, and that its board lacks.
  std::string missing_flag;
};

/// Why the moves do not solve the board; empty if they do.
std::string fault_in(const Board& board, const std::vector<Tap>& moves);

/// Reads answers: for each board a line of moves, a line of JSON, or a count and a line of moves.
class Solutions {
 public:
  /// `layout` is "auto", "moves" or "header".
  Solutions(const std::string& path, std::string layout);

  /// The answer to the board of that number. Throws `Fatal` for a line that cannot be read,
  /// or is far too long for the board.
  Solution next(const Board& board, std::size_t number);
  /// Whether only blank lines are left.
  bool at_end();
  /// The file and the line last read.
  [[nodiscard]] std::string place() const;

 private:
  bool read_line(std::string& line);
  bool counts_come_first(const Board& board, const std::string& line);

  InputFile file_;
  std::istream stream_;
  LineReader lines_;
  std::string layout_;
  std::optional<std::string> peeked_;
  std::size_t line_number_ = 0;
};

}  // namespace floodit::cli
