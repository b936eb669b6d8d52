#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <stdexcept>

namespace floodit::python {

std::vector<std::optional<Result>> solve_batch(const std::vector<const Board*>& boards,
                                               const Options& options) {
  if (options.threads < 1) {
    throw std::invalid_argument("threads must be 1 or more");
  }
  const auto threads = static_cast<std::size_t>(options.threads);
  const std::size_t workers = std::clamp<std::size_t>(boards.size(), 1, threads);
  std::vector<std::optional<Result>> results(boards.size());
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopping = false;

  Options share = options;
  share.threads = static_cast<int>(threads / workers);
  share.memory_limit /= workers;
  share.cancelled = [&] { return stopping.load(); };
  const auto work = [&] {
    try {
      for (std::size_t at = next++; at < boards.size() && !stopping; at = next++) {
        results[at] = solve(*boards[at], share);
      }
    } catch (...) {
      stopping = true;
      throw;
    }
  };

  std::vector<std::future<void>> running;
  while (running.size() < workers) {
    running.push_back(std::async(std::launch::async, work));
  }
  for (std::future<void>& worker : running) {
    while (worker.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
      if (options.cancelled()) {
        stopping = true;
      }
    }
    worker.get();
  }
  return results;
}

}  // namespace floodit::python
