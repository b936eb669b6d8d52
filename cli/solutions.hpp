#pragma once

#include <floodit/floodit.hpp>
#include <istream>
#include <optional>
#include <string>
#include <vector>

#include "file.hpp"

namespace floodit::cli {

/// One answer in a solutions file.
struct Solution {
  std::vector<Color> moves;
  /// Why it is no answer to its board; empty if it may be one.
  std::string fault;
  /// The bound that it claims.
  std::optional<int> lower_bound;
};

/// Reads answers as `solve` writes them: a line of moves or a line of JSON for each board.
class Solutions {
 public:
  explicit Solutions(const std::string& path) : file_(path), stream_(&file_) {
    stream_.exceptions(std::ios::badbit);
  }

  /// The answer to the board of that number. Throws `Fatal` for a line that cannot be read.
  Solution next(const Board& board, std::size_t number);
  /// Whether only blank lines are left.
  bool at_end();
  /// The file and the line last read.
  [[nodiscard]] std::string place() const;

 private:
  bool read_line(std::string& line);

  InputFile file_;
  std::istream stream_;
  std::size_t line_number_ = 0;
};

}  // namespace floodit::cli
