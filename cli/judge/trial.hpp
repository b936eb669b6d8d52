#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judges.hpp"

namespace floodit::cli {

/// How a program failed on an input.
struct Failure {
  enum class Kind { wrong_count, missing_count, stray_output, crash, hang };

  Kind kind;
  Boards boards;
  /// Whole sentences, with line ends.
  std::string account;
  /// The index of the board with the wrong count.
  std::size_t board = 0;
};

/// Runs a program on inputs, and compares its counts with the optima.
class Trial {
 public:
  Trial(const Judge& judge, std::vector<std::string> command)
      : judge_(judge), command_(std::move(command)) {}

  [[nodiscard]] const Judge& judge() const { return judge_; }
  /// Throws `Fatal` after a signal, and if the program cannot be started.
  std::optional<Failure> run(const Boards& boards, double seconds);
  /// Of the runs that passed, in seconds.
  [[nodiscard]] double slowest() const { return slowest_; }

 private:
  const Judge& judge_;
  std::vector<std::string> command_;
  double slowest_ = 0;
};

/// A failure of the same kind on a smaller input. `seconds` is the limit for one run, and for the
/// search too if it is more than ten.
Failure shrunk(const Failure& failure, Trial& trial, double seconds);

}  // namespace floodit::cli
