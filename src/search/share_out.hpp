#pragma once

#include <algorithm>
#include <atomic>

#include "search/workers.hpp"

namespace floodit::detail {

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
