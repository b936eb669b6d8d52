#include "batch/solutions.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace floodit::cli {
namespace {

/// No sensible answer has more moves than cells. A name with its quotes and separator, escaped and
/// in UTF-16, is less than 24 times its bytes, and a move's cell is less than 64 bytes.
std::uint64_t longest_answer(const Board& board) {
  std::uint64_t longest_name = 1;
  for (Color color = 0; color < board.color_count(); ++color) {
    longest_name = std::max<std::uint64_t>(longest_name, board.color_name(color).size());
  }
  return spare_answer_bytes +
         (24 * longest_name + (board.rules().free ? 64 : 0)) * board.cells().size();
}

}  // namespace

Solutions::Solutions(const std::string& path, const std::string& layout)
    : file_(path), stream_(&file_), reader_(stream_, layout) {}

Submission Solutions::next(const Board& board, std::size_t number) {
  file_.allow(longest_answer(board), fmt::format("the answer to board {}", number));
  try {
    Submission submission = reader_.next(board, number);
    line_ = submission.line > 0 ? submission.line : line_;
    return submission;
  } catch (const InputError& error) {
    throw UnreadableLine(file_.name(), error);
  }
}

std::optional<std::size_t> Solutions::extra_line() {
  file_.allow(spare_answer_bytes, "what follows the last answer");
  try {
    const std::optional<std::size_t> extra = reader_.extra_line();
    line_ = extra.value_or(line_);
    return extra;
  } catch (const InputError& error) {
    throw UnreadableLine(file_.name(), error);
  }
}

std::string Solutions::place() const { return fmt::format("{}, line {}", file_.name(), line_); }

}  // namespace floodit::cli
