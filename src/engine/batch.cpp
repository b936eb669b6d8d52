#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <floodit/batch.hpp>
#include <map>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace floodit {
namespace {

/// The calling thread takes jobs and polls, and the workers work and deliver.
class BatchRun {
 public:
  BatchRun(const Batch& batch, const Options& options)
      : batch_(batch), options_(options), free_threads_(options.threads) {}

  void run() {
    guarded([&] { take_all(); });
    guarded([&] {
      std::unique_lock lock(mutex_);
      input_ended_ = true;
      work_possible_.notify_all();
      poll_until(lock, [&] { return retired_ == workers_.size(); });
    });
    for (std::thread& worker : workers_) {
      worker.join();
    }
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// For jobs that wait to begin, and again for results that wait for an earlier one.
  static constexpr std::size_t waiting_bytes = std::size_t{1} << 19U;
  /// What each of those holds at least.
  static constexpr std::size_t least_bytes = 256;
  /// A job that nothing follows within this time is taken to be alone.
  static constexpr std::chrono::milliseconds patience{2};
  static constexpr std::chrono::milliseconds poll_interval{10};

  template <class Task>
  void guarded(Task task) {
    try {
      task();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = failure_ ? failure_ : std::current_exception();
      abandon();
    }
  }

  void abandon() {
    abandoned_ = true;
    if (batch_.give_up) {
      batch_.give_up();
    }
    work_possible_.notify_all();
    caller_needed_.notify_all();
  }

  void poll() {
    if (!cancelled_ && options_.cancelled && options_.cancelled()) {
      const std::lock_guard lock(mutex_);
      cancelled_ = true;
      work_possible_.notify_all();
    }
  }

  template <class Ready>
  void poll_until(std::unique_lock<std::mutex>& lock, Ready ready) {
    while (!caller_needed_.wait_for(lock, poll_interval, ready)) {
      lock.unlock();
      poll();
      lock.lock();
    }
  }

  [[nodiscard]] bool closing() const { return abandoned_ || (cancelled_ && begun_ > 0); }
  [[nodiscard]] bool queue_is_full() const {
    return queued_bytes_ >= waiting_bytes && queue_.size() >= 2;
  }
  [[nodiscard]] bool wants_refill() const {
    return queued_bytes_ < waiting_bytes / 2 || queue_.size() < 2;
  }

  void take_all() {
    for (;;) {
      std::optional<Batch::Job> job = batch_.next();
      poll();
      std::unique_lock lock(mutex_);
      if (!job || closing()) {
        return;
      }
      job->bytes += least_bytes;
      queued_bytes_ += job->bytes;
      queue_.push_back(std::move(*job));
      last_arrival_ = Clock::now();
      hire();
      work_possible_.notify_one();
      // Refilling only a half-empty queue keeps this thread mostly asleep.
      if (queue_is_full()) {
        poll_until(lock, [&] { return closing() || wants_refill(); });
      }
      if (abandoned_ || cancelled_) {
        return;
      }
    }
  }

  void hire() {
    try {
      if (workers_.size() < static_cast<std::size_t>(most_workers_)) {
        workers_.emplace_back([this] { serve(); });
      }
    } catch (const std::system_error&) {
      if (workers_.empty()) {
        throw;
      }
      most_workers_ = static_cast<int>(workers_.size());
    }
  }

  void serve() {
    guarded([&] { work(); });
    const std::lock_guard lock(mutex_);
    ++retired_;
    work_possible_.notify_all();
    caller_needed_.notify_all();
  }

  /// Waits for a job, and returns the threads to give it; 0 if there will be no more.
  int await_turn(std::unique_lock<std::mutex>& lock) {
    while (!closing() && !(input_ended_ && queue_.empty())) {
      if (queue_.empty() || free_threads_ == 0 || finished_bytes_ > waiting_bytes) {
        work_possible_.wait(lock);
        continue;
      }
      const int jobs = std::min(static_cast<int>(queue_.size()), most_workers_);
      if (jobs >= std::min(free_threads_, most_workers_) || input_ended_ || queue_is_full() ||
          Clock::now() >= last_arrival_ + patience) {
        return std::max(1, free_threads_ / jobs);
      }
      work_possible_.wait_until(lock, last_arrival_ + patience);
    }
    return 0;
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (const int threads = await_turn(lock)) {
      const Batch::Job job = std::move(queue_.front());
      queue_.pop_front();
      queued_bytes_ -= job.bytes;
      free_threads_ -= threads;
      const std::size_t turn = begun_++;
      if (!input_ended_ && wants_refill()) {
        caller_needed_.notify_one();
      }
      lock.unlock();
      Batch::Done done = carry_out(job, threads);
      done.bytes += least_bytes;
      lock.lock();
      free_threads_ += threads;
      finished_bytes_ += done.bytes;
      finished_.emplace(turn, std::move(done));
      deliver_finished();
      work_possible_.notify_all();
    }
  }

  Batch::Done carry_out(const Batch::Job& job, int threads) {
    const std::size_t share = options_.memory_limit / static_cast<std::size_t>(options_.threads) *
                              static_cast<std::size_t>(threads);
    [[maybe_unused]] const Clock::time_point began = Clock::now();
    Batch::Done done = job.work({.algorithm = options_.algorithm,
                                 .time_limit = options_.time_limit,
                                 .max_moves = options_.max_moves,
                                 // The queue may hold two more jobs of this size.
                                 .memory_limit = share - std::min(share, 3 * job.bytes),
                                 .threads = threads,
                                 .cancelled = [this] { return abandoned_ || cancelled_; },
                                 .trace = options_.trace});
#ifdef __GLIBC__
    // The next search may be on another thread, which could not reuse this one's blocks.
    if (Clock::now() - began > std::chrono::milliseconds(20)) {
      // In a program with another allocator, the first call starts glibc's, and takes no lock.
      [[maybe_unused]] static const int first_call = malloc_trim(0);
      malloc_trim(0);
    }
#endif
    return done;
  }

  void deliver_finished() {
    while (!abandoned_ && !finished_.empty() && finished_.begin()->first == delivered_) {
      const auto next = finished_.extract(finished_.begin());
      finished_bytes_ -= next.mapped().bytes;
      if (!next.mapped().deliver()) {
        abandon();
      }
      ++delivered_;
    }
  }

  const Batch& batch_;
  const Options& options_;
  int most_workers_ = options_.threads;
  std::vector<std::thread> workers_;

  std::mutex mutex_;
  std::condition_variable work_possible_;
  std::condition_variable caller_needed_;
  std::deque<Batch::Job> queue_;
  std::size_t queued_bytes_ = 0;
  Clock::time_point last_arrival_;
  bool input_ended_ = false;
  int free_threads_;
  std::size_t begun_ = 0;
  std::map<std::size_t, Batch::Done> finished_;
  std::size_t finished_bytes_ = 0;
  std::size_t delivered_ = 0;
  std::size_t retired_ = 0;
  std::atomic<bool> abandoned_ = false;
  std::atomic<bool> cancelled_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void run_batch(const Batch& batch, const Options& options) {
  if (options.threads < 1) {
    throw std::invalid_argument("there must be at least one thread");
  }
  BatchRun(batch, options).run();
}

}  // namespace floodit
