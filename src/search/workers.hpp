#pragma once

#include <cstddef>
#include <functional>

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

}  // namespace floodit::detail
