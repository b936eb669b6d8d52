#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace floodit::detail::layers {

/// Counts work, in units of about a nanosecond, and asks at fixed counts whether to go on.
class Meter {
 public:
  using KeepGoing = std::function<bool(std::uint64_t work)>;

  explicit Meter(KeepGoing keep_going) : keep_going_(std::move(keep_going)) {}

  /// Once false, always false.
  bool spend(std::uint64_t work) {
    constexpr std::uint64_t between_polls = 1U << 18U;
    work_ += work;
    if (work_ >= next_poll_ && running_) {
      next_poll_ = work_ + between_polls;
      running_ = keep_going_(work_);
    }
    return running_;
  }

 private:
  KeepGoing keep_going_;
  std::uint64_t work_ = 0;
  std::uint64_t next_poll_ = 0;
  bool running_ = true;
};

}  // namespace floodit::detail::layers
