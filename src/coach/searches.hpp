#pragma once

#include <chrono>
#include <floodit/solve.hpp>
#include <limits>
#include <optional>

#include "base/remark.hpp"

namespace floodit::detail {

/// As `Estimate::at_most`, more than any answer takes.
inline constexpr int no_answer_yet = std::numeric_limits<int>::max() / 2;

/// Names the option to raise, for a search that ran out of time or memory.
inline Phrase limit_advice(Stop stop) {
  return advice(stop == Stop::memory ? "memory_limit" : "time_limit");
}

/// Shares one time limit among several searches.
class Searches {
 public:
  explicit Searches(const Options& options);

  /// Uses up to one of `shares` of the time left.
  Result run(const Board& board, std::size_t shares, std::optional<int> max_moves = std::nullopt);
  /// Whether they are cancelled, or there is no time for another's first answer.
  [[nodiscard]] bool are_over();
  /// Whether one has used up its share since this was last asked, and yet there is time left.
  [[nodiscard]] bool deserve_another_round();
  [[nodiscard]] Stop stop(bool all_proved) const { return all_proved ? Stop::proved : stop_; }
  [[nodiscard]] std::size_t memory_limit() const { return options_.memory_limit; }

 private:
  /// Since it was made.
  [[nodiscard]] double seconds() const;
  [[nodiscard]] double seconds_left() const { return *options_.time_limit - seconds(); }

  Options options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  /// What the latest search took for its first answer, which nothing can cut short.
  double least_seconds_ = 0;
  bool share_ran_out_ = false;
  Stop stop_ = Stop::proved;
};

}  // namespace floodit::detail
