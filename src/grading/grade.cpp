#include <algorithm>
#include <floodit/grade.hpp>
#include <stdexcept>

#include "base/remark.hpp"
#include "board/replay.hpp"
#include "formats/text.hpp"
#include "grading/answer_text.hpp"

namespace floodit {
namespace {

Grade grade_count(int count, Estimate optimum) {
  Grade marked{.length = count, .optimum = optimum};
  if (optimum == Estimate{count, count}) {
    return marked;
  }
  marked.undecided = optimum.at_least <= count && count <= optimum.at_most;
  marked.fault = detail::says(
      "the count " + std::to_string(count) +
      (marked.undecided ? " cannot be checked" : " is wrong") + ", as the optimum is " +
      (optimum.proved() ? "" : "between " + std::to_string(optimum.at_least) + " and ") +
      std::to_string(optimum.at_most));
  return marked;
}

}  // namespace

std::optional<int> Grade::gap() const {
  return solved() && length && optimum.proved() ? std::optional(*length - optimum.at_most)
                                                : std::nullopt;
}

Grade grade(const Board& board, const Submission& submission, Estimate optimum) {
  Grade marked{.optimum = optimum, .fault = submission.fault};
  if (!marked.solved() && submission.taps.empty()) {
    return marked;
  }
  if (submission.count) {
    return grade_count(*submission.count, optimum);
  }
  const auto length = static_cast<int>(submission.taps.size());
  marked.length = length;
  try {
    marked.cells_left = detail::Replayed(board, submission.taps).verdict().cells_left;
    marked.solved_at = detail::first_solved(board, submission.taps);
  } catch (const std::invalid_argument&) {
    // A move is not legal, as the fault will say.
  }
  if (marked.cells_left != 0U) {
    marked.fault =
        marked.solved() ? detail::says(detail::fault_in(board, submission.taps)) : marked.fault;
    return marked;
  }
  if (length < optimum.at_least) {
    throw std::invalid_argument("the optimum given is not this board's: the answer is shorter");
  }
  marked.optimum.at_most = std::min(length, optimum.at_most);
  if (const int bound = submission.lower_bound.value_or(0);
      marked.solved() && bound > marked.optimum.at_most) {
    marked.fault =
        detail::says((bound == length ? "it claims to be optimal"
                                      : "it claims a lower bound of " + std::to_string(bound)) +
                     ", but the board can be solved in " +
                     detail::counted(static_cast<std::size_t>(marked.optimum.at_most), "move"));
  }
  return marked;
}

}  // namespace floodit
