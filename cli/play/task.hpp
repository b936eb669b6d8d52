#pragma once

#include <atomic>
#include <chrono>
#include <floodit/solve.hpp>
#include <functional>
#include <future>

#include "system/signals.hpp"

namespace floodit::cli {

/// Work on another thread, which is cancelled and awaited on destruction.
class Task {
 public:
  /// `work` is given the options, which now also say when to stop.
  Task(Options options, std::function<void(const Options&)> work) {
    options.cancelled = [this] { return cancelled_ || interrupted(); };
    future_ = std::async(std::launch::async, std::move(work), std::move(options));
  }
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancelled_ = true; }

  /// Takes note of the work's end, and returns `is_done`. Throws what the work threw.
  bool poll() {
    if (future_.valid() && future_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      future_.get();
    }
    return is_done();
  }
  /// As of the last `poll`. Once it is, what the work wrote may be read.
  [[nodiscard]] bool is_done() const { return !future_.valid(); }

 private:
  std::atomic<bool> cancelled_ = false;
  // Last, because its destructor waits for the work.
  std::future<void> future_;
};

}  // namespace floodit::cli
