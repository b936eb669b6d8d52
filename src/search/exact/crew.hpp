#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace floodit::detail {

/// Keeps the provers of one board out of each other's way.
class Crew {
 public:
  /// A prover's time at work, during which it may hold pointers to what the crew knows.
  class Shift {
   public:
    explicit Shift(Crew& crew);
    Shift(const Shift&) = delete;
    Shift& operator=(const Shift&) = delete;
    ~Shift();

   private:
    Crew& crew_;
  };

  /// Adds a prover and returns its seat. The first has seat 0 already. Nobody may be at work.
  std::size_t add_seat();

  /// For a prover at work that holds no pointers: waits until no other does, then does `job`.
  /// It gives up once the job is not `needed`, as when another prover has done it.
  void do_alone(const std::function<bool()>& needed, const std::function<void()>& job);

  [[nodiscard]] bool has_partners() const { return !seats_.empty(); }
  /// Says which state the prover is searching at a level, by a hash; 0 for none.
  void announce(std::size_t seat, int level, std::uint64_t hash);
  /// Whether another prover seems to be searching that state. A wrong yes only postpones it.
  [[nodiscard]] bool is_taken(std::size_t seat, int level, std::uint64_t hash) const;

 private:
  static constexpr std::size_t announced_levels = 128;
  using Seat = std::array<std::atomic<std::uint64_t>, announced_levels>;

  /// Empty for a lone prover.
  std::vector<std::unique_ptr<Seat>> seats_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t at_work_ = 0;
};

}  // namespace floodit::detail
