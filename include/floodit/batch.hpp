#pragma once

#include <cstddef>
#include <floodit/solve.hpp>
#include <functional>
#include <optional>

namespace floodit {

/// Searches to run side by side, whose results are delivered in order.
struct Batch {
  struct Done {
    /// Called for one job at a time, in order, on any thread. Returns whether more are wanted.
    std::function<bool()> deliver;
    /// The memory that it holds until then.
    std::size_t bytes = 0;
  };

  struct Job {
    /// Called on a thread of the batch. Its options are the batch's, with a share of the threads
    /// and memory, a `cancelled` that suits that thread, and no other callback.
    std::function<Done(const Options&)> work;
    /// The memory that it holds while it waits.
    std::size_t bytes = 0;
  };

  /// Called on the calling thread, a little ahead of the work. `std::nullopt` after the last.
  std::function<std::optional<Job>()> next;
  /// If `next` can wait, this should end the wait. It is called on any thread once no more are
  /// wanted.
  std::function<void()> give_up = nullptr;
};

/// While there are more jobs than threads each gets one; a job with none waiting behind it gets all
/// that are free. Memory does not grow with the number of jobs.
///
/// Only the calling thread polls `cancelled`. After it, jobs under way are still delivered and no
/// more are begun, but the first always is. What a job throws ends the batch and passes through.
void run_batch(const Batch& batch, const Options& options = {});

}  // namespace floodit
