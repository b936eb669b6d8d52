#include "search/exact/crew.hpp"

namespace floodit::detail {

Crew::Shift::Shift(Crew& crew) : crew_(crew) {
  const std::lock_guard lock(crew_.mutex_);
  ++crew_.at_work_;
}

Crew::Shift::~Shift() {
  const std::lock_guard lock(crew_.mutex_);
  --crew_.at_work_;
  crew_.changed_.notify_all();
}

std::size_t Crew::add_seat() {
  do {
    seats_.push_back(std::make_unique<Seat>());
  } while (seats_.size() < 2);
  return seats_.size() - 1;
}

void Crew::do_alone(const std::function<bool()>& needed, const std::function<void()>& job) {
  std::unique_lock lock(mutex_);
  --at_work_;
  changed_.wait(lock, [&] { return at_work_ == 0 || !needed(); });
  if (at_work_++ == 0) {
    job();
    changed_.notify_all();
  }
}

void Crew::announce(std::size_t seat, int level, std::uint64_t hash) {
  (*seats_[seat])[static_cast<std::size_t>(level) % announced_levels].store(
      hash, std::memory_order_relaxed);
}

bool Crew::is_taken(std::size_t seat, int level, std::uint64_t hash) const {
  const std::size_t slot = static_cast<std::size_t>(level) % announced_levels;
  for (std::size_t other = 0; other < seats_.size(); ++other) {
    if (other != seat && (*seats_[other])[slot].load(std::memory_order_relaxed) == hash) {
      return true;
    }
  }
  return false;
}

}  // namespace floodit::detail
