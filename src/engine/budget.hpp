#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <floodit/solve.hpp>

#include "engine/best.hpp"
#include "search/exact/proof_log.hpp"

namespace floodit::detail {

/// The clock, and the one place that calls the caller back.
class Budget {
 public:
  Budget(const Options& options, const Best& best) : options_(options), best_(best) {}

  /// For the calling thread: checks the limits, reports progress, and says whether to go on.
  bool poll();
  /// For any thread: whether to go on, as of the last poll.
  [[nodiscard]] bool running() const { return running_.load(std::memory_order_relaxed); }
  /// For any thread. The first reason stands.
  void stop(Stop reason);
  /// Requires that it has stopped, and that other threads are idle.
  [[nodiscard]] Stop reason() const { return reason_; }

  [[nodiscard]] double seconds() const;
  /// Infinite without a time limit.
  [[nodiscard]] double seconds_left() const;
  /// Stops this much early, to leave time for winding up.
  void reserve(double seconds) { reserved_ = seconds; }

  /// Makes each poll pass on what the log has gathered.
  void drain(ProofLog& log) { log_ = &log; }

  /// Calls `on_progress` if there is news, or it is time to.
  void report();
  /// Stops after a `std::bad_alloc`, unless a callback threw that. Then it throws it again.
  void run_out_of_memory();

 private:
  template <class Call>
  void call_back(Call call);

  const Options& options_;
  const Best& best_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProofLog* log_ = nullptr;
  double reserved_ = 0;
  Progress reported_{-1, -1, 0};
  std::atomic<bool> running_ = true;
  Stop reason_ = Stop::time;
  std::exception_ptr thrown_;
};

/// Makes the last report, and hands over the best answer with the reason that the search ended.
Result conclude(Best& best, Budget& budget, const Counters& counters);

}  // namespace floodit::detail
