#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>

#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// The threads and the budget, as a search sees them.
class Workers {
 public:
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  virtual ~Workers() = default;

  /// Runs `job(0)` on this thread, and `job(1)` to `job(count - 1)` on others, and waits for
  /// all. It may start fewer, so jobs must take their work from a common pool.
  virtual void run(std::size_t count, const std::function<void(std::size_t)>& job) = 0;
  /// Every job asks this often.
  virtual bool keep_going(std::size_t worker) = 0;
};

class ProofLog;

/// What a search may use.
struct Resources {
  Workers& workers;
  std::size_t threads;
  std::size_t memory;
  InstructionSet instruction_set;
  /// Null unless a certificate of the fixed game is wanted.
  ProofLog* proof_log = nullptr;

  [[nodiscard]] Resources with_memory(std::size_t bytes) const {
    return {workers, threads, bytes, instruction_set, proof_log};
  }
};

/// Runs `job(number, worker)` for each number below `count`. Threads take `run` numbers at a time,
/// and poll after each run. Returns false if they were told to stop.
template <class Job>
bool share_out(Workers& workers, std::size_t threads, std::size_t count, std::size_t run, Job job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopped = false;
  workers.run(std::min((count + run - 1) / run, threads), [&](std::size_t worker) {
    for (std::size_t first = 0; !stopped && (first = next.fetch_add(run)) < count;) {
      for (std::size_t number = first; number < std::min(count, first + run); ++number) {
        job(number, worker);
      }
      if (!workers.keep_going(worker)) {
        stopped = true;
      }
    }
  });
  return !stopped;
}

}  // namespace floodit::detail
