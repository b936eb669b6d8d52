#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "engine/budget.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// Threads that start when first needed and last for one call of `solve`.
/// If a job throws, the others are told to stop and `run` throws it again.
class Team final : public Workers {
 public:
  explicit Team(Budget& budget) : budget_(budget) {}
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team() override;

  void run(std::size_t count, const std::function<void(std::size_t)>& job) override;
  bool keep_going(std::size_t worker) override;

 private:
  void hire(std::size_t helpers);
  void serve(std::size_t worker, std::uint64_t last_round);
  void attempt(const std::function<void(std::size_t)>& job, std::size_t worker);

  Budget& budget_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable started_;
  std::condition_variable finished_;
  const std::function<void(std::size_t)>* job_ = nullptr;
  std::uint64_t round_ = 0;
  std::size_t wanted_ = 0;
  std::size_t working_ = 0;
  bool closing_ = false;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace floodit::detail
