#include "batch/solutions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/boards.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

/// No sensible answer has more moves than cells. A name with its quotes and separator, escaped and
/// in UTF-16, is less than 24 times its bytes, and a move's cell is less than 64 bytes.
std::uint64_t longest_answer(const Board& board) {
  std::uint64_t longest_name = 1;
  for (Color color = 0; color < board.color_count(); ++color) {
    longest_name = std::max<std::uint64_t>(longest_name, board.color_name(color).size());
  }
  return (24 * longest_name + (board.rules().free ? 64 : 0)) * board.cells().size();
}

}  // namespace

bool Assignment::advance() {
  constexpr std::size_t most_boards = 1024;
  constexpr std::size_t most_bytes = std::size_t{1} << 22U;
  items_.clear();
  for (std::size_t bytes = 0; ahead_ && items_.size() < most_boards && bytes < most_bytes;) {
    bytes += bytes_of(items_.emplace_back(std::move(*ahead_)));
    ahead_ = input_.next();
  }
  stop_if_interrupted();
  optima_.assign(items_.size(), std::nullopt);
  problems_.clear();
  for (const Item& item : items_) {
    problems_.push_back({item.puzzle ? &item.puzzle->board : nullptr, item.number, item.format,
                         [this, at = problems_.size()] { return optimum(at, limits_); }});
  }
  return !items_.empty();
}

Estimate Assignment::optimum(std::size_t item, const Options& limits) {
  if (!optima_[item]) {
    const Board* board = problems_[item].board;
    optima_[item] = board != nullptr ? solve(*board, limits).optimum() : Estimate{};
  }
  return *optima_[item];
}

Solutions::Solutions(const std::string& path, const std::string& layout)
    : file_(path), stream_(&file_), reader_(stream_, layout) {}

std::vector<Submission> Solutions::read(const Assignment& assignment) {
  const std::vector<Problem>& problems = assignment.problems();
  // Numbered answers may come after those of later boards.
  std::uint64_t bytes = spare_answer_bytes * (assignment.has_more() ? 64 : 1);
  bytes += 4096 * (problems.size() - 1);
  for (const Problem& problem : problems) {
    bytes += problem.board != nullptr ? longest_answer(*problem.board) : 0;
  }
  file_.allow(bytes, problems.size() == 1
                         ? fmt::format("the answer to board {}", problems[0].number)
                         : fmt::format("the text for boards {} to {}", problems[0].number,
                                       problems.back().number));
  const bool was_sure = reader_.doubt().empty();
  std::vector<Submission> answers = reader_.read(problems, !assignment.has_more());
  stop_if_interrupted();
  if (was_sure && !reader_.doubt().empty()) {
    complain(file_.name() + ": " + with_flags(reader_.doubt()));
  }
  return answers;
}

std::optional<Submission> Solutions::extra() {
  file_.allow(spare_answer_bytes, "what follows the last answer");
  std::optional<Submission> spare = reader_.extra();
  stop_if_interrupted();
  return spare;
}

std::string Solutions::place_of(const Submission& answer) const {
  return place_in(file_.name(), answer.line);
}

}  // namespace floodit::cli
