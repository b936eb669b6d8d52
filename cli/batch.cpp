#include "batch.hpp"

#include <fmt/core.h>

#include <chrono>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include "machine.hpp"
#include "signals.hpp"

namespace floodit::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;
/// For boards that wait to be solved, and again for records that wait for an earlier one.
constexpr std::size_t waiting_bytes = mebibyte / 2;
/// A board that nothing follows within this time is taken to be alone.
constexpr std::chrono::milliseconds patience{2};

std::size_t bytes_of(const Item& item) {
  return sizeof item + 512 + (item.puzzle ? sizeof(Color) * item.puzzle->board.cells().size() : 0);
}

std::size_t bytes_of(const Record& record) {
  return sizeof record + 64 + record.text.size() + record.remark.size() + record.doubts.size() +
         record.identity.size() + record.proof_weight;
}

/// The calling thread reads, and the workers solve and deliver.
class Batch {
 public:
  Batch(ItemSource& input, Resources resources, const BatchJob& job)
      : input_(input), job_(job), resources_(resources), free_threads_(resources.threads) {}

  void run() {
    guarded([&] { read_all(); });
    {
      const std::lock_guard lock(mutex_);
      input_ended_ = true;
    }
    work_possible_.notify_all();
    for (std::thread& worker : workers_) {
      worker.join();
    }
    if (failure_) {
      std::rethrow_exception(failure_);
    }
  }

 private:
  template <class Task>
  void guarded(Task task) {
    try {
      task();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = failure_ ? failure_ : std::current_exception();
      abandoned_ = true;
      input_.give_up();
    }
    work_possible_.notify_all();
    room_in_queue_.notify_all();
  }

  /// The first board is always answered.
  [[nodiscard]] bool closing() const { return abandoned_ || (interrupted() && begun_ > 0); }
  [[nodiscard]] bool queue_is_full() const {
    return queued_bytes_ >= waiting_bytes && queue_.size() >= 2;
  }

  void read_all() {
    while (std::optional<Item> item = input_.next()) {
      std::unique_lock lock(mutex_);
      queued_bytes_ += bytes_of(*item);
      queue_.push_back(std::move(*item));
      last_arrival_ = Clock::now();
      hire();
      work_possible_.notify_one();
      // Refilling only a half-empty queue keeps this thread mostly asleep.
      if (queue_is_full()) {
        room_in_queue_.wait(lock, [&] { return closing() || wants_refill(); });
      }
      if (closing()) {
        return;
      }
    }
  }

  [[nodiscard]] bool wants_refill() const {
    return queued_bytes_ < waiting_bytes / 2 || queue_.size() < 2;
  }

  void hire() {
    try {
      if (workers_.size() < static_cast<std::size_t>(most_workers_)) {
        workers_.emplace_back([this] { guarded([&] { work(); }); });
      }
    } catch (const std::system_error&) {
      if (workers_.empty()) {
        throw;
      }
      most_workers_ = static_cast<int>(workers_.size());
    }
  }

  /// Waits for a board, and returns the threads to give it; 0 if there will be no more.
  int await_turn(std::unique_lock<std::mutex>& lock) {
    while (!closing() && !(input_ended_ && queue_.empty())) {
      if (queue_.empty() || free_threads_ == 0 || finished_bytes_ > waiting_bytes) {
        work_possible_.wait(lock);
        continue;
      }
      const int boards = std::min(static_cast<int>(queue_.size()), most_workers_);
      if (boards >= std::min(free_threads_, most_workers_) || input_ended_ || queue_is_full() ||
          Clock::now() >= last_arrival_ + patience) {
        return std::max(1, free_threads_ / boards);
      }
      work_possible_.wait_until(lock, last_arrival_ + patience);
    }
    return 0;
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (const int threads = await_turn(lock)) {
      const Item item = std::move(queue_.front());
      queue_.pop_front();
      queued_bytes_ -= bytes_of(item);
      free_threads_ -= threads;
      const std::size_t turn = begun_++;
      if (wants_refill()) {
        room_in_queue_.notify_one();
      }
      lock.unlock();
      Record record = solve(item, threads);
      lock.lock();
      free_threads_ += threads;
      finished_bytes_ += bytes_of(record);
      finished_.emplace(turn, std::move(record));
      deliver_finished();
      work_possible_.notify_all();
    }
  }

  Record solve(const Item& item, int threads) {
    const std::size_t share = resources_.memory / static_cast<std::size_t>(resources_.threads) *
                              static_cast<std::size_t>(threads);
    // The queue may hold two more boards of this size.
    const Resources resources{threads, share - std::min(share, 3 * bytes_of(item))};
    const Clock::time_point began = Clock::now();
    Record record = job_.work(item, resources, [this] { return abandoned_ || interrupted(); });
    record.fraction = item.fraction;
    record.doubts = item.doubts;
    // The next board's search may be on another thread, which could not reuse this one's blocks.
    if (Clock::now() - began > std::chrono::milliseconds(20)) {
      release_free_memory();
    }
    return record;
  }

  void deliver_finished() {
    while (!abandoned_ && !finished_.empty() && finished_.begin()->first == delivered_) {
      const auto next = finished_.extract(finished_.begin());
      finished_bytes_ -= bytes_of(next.mapped());
      if (!job_.deliver(next.mapped())) {
        abandoned_ = true;
        input_.give_up();
      }
      ++delivered_;
    }
  }

  ItemSource& input_;
  const BatchJob& job_;
  Resources resources_;
  int most_workers_ = resources_.threads;
  std::vector<std::thread> workers_;

  std::mutex mutex_;
  std::condition_variable work_possible_;
  std::condition_variable room_in_queue_;
  std::deque<Item> queue_;
  std::size_t queued_bytes_ = 0;
  Clock::time_point last_arrival_;
  bool input_ended_ = false;
  int free_threads_;
  std::size_t begun_ = 0;
  std::map<std::size_t, Record> finished_;
  std::size_t finished_bytes_ = 0;
  std::size_t delivered_ = 0;
  std::atomic<bool> abandoned_ = false;
  std::exception_ptr failure_;
};

}  // namespace

Resources for_searching(Resources process) {
  // Code not yet run, buffers and queues; then stacks and the allocator's slack.
  constexpr std::size_t overhead = 3 * mebibyte;
  constexpr std::size_t least_per_thread = 2 * mebibyte;
  const std::size_t fixed = resident_bytes() + overhead;
  if (process.memory < fixed + least_per_thread) {
    throw Fatal(Status::bad_input, fmt::format("--memory-limit must be at least {}M",
                                               (fixed + least_per_thread) / mebibyte + 1));
  }
  const std::size_t spare = process.memory - fixed;
  const std::size_t threads =
      std::min(static_cast<std::size_t>(process.threads), spare / least_per_thread);
  return {static_cast<int>(threads), spare / 8 * 7};
}

void run_batch(ItemSource& input, Resources resources, const BatchJob& job) {
  Batch(input, resources, job).run();
}

}  // namespace floodit::cli
