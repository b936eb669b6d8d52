#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

namespace floodit::detail {

/// Lets the provers of one board pass on what they learn and stay out of each other's way.
/// Nothing here is needed for a right answer: a lost message only costs time.
class Exchange {
 public:
  using Words = std::vector<std::uint64_t>;

  /// Each prover's unread messages are kept within `inbox_bytes`.
  Exchange(std::size_t provers, std::size_t inbox_bytes);

  /// Sends `outgoing` to the other provers and empties it; replaces `incoming` with theirs.
  void trade(std::size_t prover, Words& outgoing, Words& incoming);

  /// Says which state the prover is searching at a level, by a hash; 0 for none.
  void announce(std::size_t prover, int level, std::uint64_t hash);
  /// Whether another prover seems to be searching that state. A wrong yes only postpones it.
  [[nodiscard]] bool is_taken(std::size_t prover, int level, std::uint64_t hash) const;

 private:
  static constexpr std::size_t announced_levels = 128;

  struct alignas(64) Seat {
    std::mutex mutex;
    Words inbox;
    std::vector<std::atomic<std::uint64_t>> searching =
        std::vector<std::atomic<std::uint64_t>>(announced_levels);
  };

  std::vector<Seat> seats_;
  std::size_t inbox_words_;
};

}  // namespace floodit::detail
