#include "search/exact/exchange.hpp"

namespace floodit::detail {

Exchange::Exchange(std::size_t provers, std::size_t inbox_bytes)
    : seats_(provers), inbox_words_(inbox_bytes / sizeof(std::uint64_t)) {}

void Exchange::trade(std::size_t prover, Words& outgoing, Words& incoming) {
  incoming.clear();
  for (Seat& seat : seats_) {
    const std::lock_guard lock(seat.mutex);
    if (&seat == &seats_[prover]) {
      incoming.swap(seat.inbox);
    } else if (seat.inbox.size() + outgoing.size() <= inbox_words_) {
      seat.inbox.insert(seat.inbox.end(), outgoing.begin(), outgoing.end());
    }
  }
  outgoing.clear();
}

void Exchange::announce(std::size_t prover, int level, std::uint64_t hash) {
  seats_[prover].searching[static_cast<std::size_t>(level) % announced_levels].store(
      hash, std::memory_order_relaxed);
}

bool Exchange::is_taken(std::size_t prover, int level, std::uint64_t hash) const {
  const std::size_t slot = static_cast<std::size_t>(level) % announced_levels;
  for (const Seat& seat : seats_) {
    if (&seat != &seats_[prover] && seat.searching[slot].load(std::memory_order_relaxed) == hash) {
      return true;
    }
  }
  return false;
}

}  // namespace floodit::detail
