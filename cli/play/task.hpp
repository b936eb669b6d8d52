#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>

#include "system/signals.hpp"

namespace floodit::cli {

/// Work on another thread, which is cancelled and awaited on destruction.
template <class Value>
class Task {
 public:
  /// `work` is given a function that says when to stop.
  explicit Task(std::function<Value(std::function<bool()>)> work)
      : future_(std::async(std::launch::async, std::move(work),
                           [this] { return cancelled_ || interrupted(); })) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancelled_ = true; }

  /// Empty until the work is done. Throws what the work threw.
  const std::optional<Value>& result() {
    if (future_.valid() && future_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
      value_.emplace(future_.get());
    }
    return value_;
  }

 private:
  std::atomic<bool> cancelled_ = false;
  std::optional<Value> value_;
  // Last, because its destructor waits for the work.
  std::future<Value> future_;
};

}  // namespace floodit::cli
