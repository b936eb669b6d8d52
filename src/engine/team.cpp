#include "engine/team.hpp"

#include <system_error>
#include <utility>

namespace floodit::detail {

Team::~Team() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  started_.notify_all();
  for (std::thread& helper : helpers_) {
    helper.join();
  }
}

void Team::run(std::size_t count, const std::function<void(std::size_t)>& job) {
  if (count <= 1) {
    job(0);
    return;
  }
  hire(count - 1);
  {
    const std::lock_guard lock(mutex_);
    job_ = &job;
    wanted_ = count;
    ++round_;
  }
  started_.notify_all();
  attempt(job, 0);

  // A helper that has not begun by now is not needed.
  std::unique_lock lock(mutex_);
  job_ = nullptr;
  finished_.wait(lock, [&] { return working_ == 0; });
  if (failed_.exchange(false)) {
    std::rethrow_exception(std::exchange(failure_, nullptr));
  }
}

bool Team::keep_going(std::size_t worker) {
  return !failed_.load(std::memory_order_relaxed) &&
         (worker == 0 ? budget_.poll() : budget_.running());
}

void Team::hire(std::size_t helpers) {
  try {
    while (helpers_.size() < helpers) {
      helpers_.emplace_back(&Team::serve, this, helpers_.size() + 1, round_);
    }
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that we have do the work.
  }
}

void Team::serve(std::size_t worker, std::uint64_t last_round) {
  std::unique_lock lock(mutex_);
  for (;;) {
    started_.wait(lock, [&] { return closing_ || round_ != last_round; });
    if (closing_) {
      return;
    }
    last_round = round_;
    if (const auto* job = job_; job != nullptr && worker < wanted_) {
      ++working_;
      lock.unlock();
      attempt(*job, worker);
      lock.lock();
      --working_;
      finished_.notify_one();
    }
  }
}

void Team::attempt(const std::function<void(std::size_t)>& job, std::size_t worker) {
  try {
    job(worker);
  } catch (...) {
    if (!failed_.exchange(true)) {
      failure_ = std::current_exception();
    }
  }
}

}  // namespace floodit::detail
