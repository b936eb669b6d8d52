#include "engine/proving.hpp"

#include <algorithm>
#include <atomic>

namespace floodit::detail {
namespace {

Tail affordable_tail(const RegionGraph& graph, const BlindBound& blind, std::size_t memory) {
  constexpr std::size_t always_affordable = 256;
  constexpr std::size_t least_per_region = 512;
  std::size_t regions =
      std::clamp(memory / least_per_region, always_affordable, Prover::max_regions);
  for (;;) {
    Tail tail(graph, blind, regions);
    if (tail.regions.size() <= always_affordable || tail.layout.least_memory() <= memory) {
      return tail;
    }
    regions = tail.regions.size() / 2;
  }
}

/// Each prover has its own frames, which take less than this.
constexpr std::size_t memory_per_partner = std::size_t{4} << 20U;

}  // namespace

Proving::Proving(const RegionGraph& graph, const BlindBound& blind, Starts* starts,
                 Resources resources)
    : starts_(starts),
      resources_(resources),
      tail_(affordable_tail(graph, blind, resources.memory)),
      // Threads beyond the first may take a quarter of the memory.
      threads_(std::min(resources.threads, 1 + resources.memory / 4 / memory_per_partner)) {
  if (resources.proof_log != nullptr) {
    resources.proof_log->conclude(graph.finishing_moves() + blind.steps, blind.steps, 0);
  }
}

int Proving::tail_moves(int length, Region start) const {
  return length - tail_.graph.finishing_moves(start) - tail_.skipped_steps;
}

bool Proving::can_decide(int length) const {
  const bool fits = starts_ != nullptr
                        ? !lacks_room() && length <= Prover::max_moves
                        : tail_moves(length) >= 0 && tail_moves(length) <= Prover::max_moves;
  return fits && (!tail_solved_at_ || length < *tail_solved_at_);
}

void Proving::hire(std::size_t count) {
  const std::size_t memory = resources_.memory - (threads_ - 1) * memory_per_partner;
  while (provers_.size() < count) {
    provers_.push_back(provers_.empty() ? Prover::create(tail_, memory, resources_.instruction_set,
                                                         resources_.proof_log)
                                        : provers_.front()->create_partner());
  }
}

int Proving::go_parallel(int lower_bound, const std::function<void()>& own_task) {
  if (threads_ > 1 && can_decide(lower_bound)) {
    hire(threads_);
  }
  if (starts_ != nullptr) {
    own_task();
    return lower_bound;
  }
  std::atomic<bool> over = false;
  std::vector<int> bounds(threads_, lower_bound);
  resources_.workers.run(threads_, [&](std::size_t worker) {
    if (worker == 0) {
      own_task();
      over = true;
      return;
    }
    const auto keep_going = [&] { return !over && resources_.workers.keep_going(worker); };
    int& bound = bounds[worker];
    while (can_decide(bound) && keep_going() &&
           provers_[worker]->decide(tail_moves(bound), keep_going) == Outcome::refuted) {
      ++bound;
    }
  });
  return *std::max_element(bounds.begin(), bounds.end());
}

Outcome Proving::decide(int length, std::uint64_t states) {
  if (starts_ == nullptr) {
    return decide_among({&RegionGraph::start, 1}, length, states);
  }
  if (!measure_starts(length)) {
    return Outcome::paused;
  }
  const std::vector<Region> open = starts_->within(length);
  return open.empty() ? Outcome::refuted : decide_among(open, length, states);
}

/// Measures every start that might do with that many moves. Returns false if it was told to stop.
bool Proving::measure_starts(int length) {
  // Up to here the prover measures them all sooner than most can be ruled out. Measured.
  constexpr Region most_by_prover = 1024;
  constexpr Region measures_per_poll = 64;
  if (tail_.graph.size() <= most_by_prover) {
    hire(1);
    for (Region start = 0, measures = 0; start < tail_.graph.size(); ++start) {
      if (starts_->needs_measure(start, length)) {
        starts_->record(start, provers_.front()->play_blind(start));
        if (++measures % measures_per_poll == 0 && !resources_.workers.keep_going(0)) {
          return false;
        }
      }
    }
  }
  while (starts_->measure_next(length)) {
    if (!resources_.workers.keep_going(0)) {
      return false;
    }
  }
  return true;
}

/// All the threads work on the first start that is not refuted, so the answer is from the first
/// that has one.
Outcome Proving::decide_among(std::span<const Region> starts, int length, std::uint64_t states) {
  hire(1);
  std::atomic<bool> over = false;
  std::atomic<bool> solved = false;
  std::atomic<std::size_t> refuted = 0;
  resources_.workers.run(provers_.size(), [&](std::size_t worker) {
    Prover& mine = *provers_[worker];
    std::size_t place = 0;
    const std::function<bool()> keep_going = [&] {
      return !over.load(std::memory_order_relaxed) &&
             refuted.load(std::memory_order_relaxed) == place &&
             resources_.workers.keep_going(worker) && (worker != 0 || mine.states() < states);
    };
    while (!over && (place = refuted) < starts.size()) {
      mine.start_at(starts[place]);
      const Outcome outcome = mine.decide(tail_moves(length, starts[place]), keep_going);
      if (outcome == Outcome::refuted) {
        refuted.compare_exchange_strong(place, place + 1);
      } else if (outcome == Outcome::solved || refuted == place) {
        over = true;
      }
      if (outcome == Outcome::solved && !solved.exchange(true)) {
        start_ = starts[place];
        answer_ = mine.answer();
      }
    }
  });
  for (std::size_t place = 0; starts_ != nullptr && place < refuted; ++place) {
    starts_->refute(starts[place], length);
  }
  if (solved) {
    tail_solved_at_ = length;
    return Outcome::solved;
  }
  return refuted == starts.size() ? Outcome::refuted : Outcome::paused;
}

std::uint64_t Proving::own_states() const { return provers_.empty() ? 0 : provers_[0]->states(); }

std::uint64_t Proving::states() const {
  std::uint64_t total = 0;
  for (const auto& used : provers_) {
    total += used->states();
  }
  return total;
}

double Proving::nanoseconds_per_state() const {
  const auto regions = static_cast<double>(tail_.regions.size());
  return 200 + regions * (2 + std::min<double>(tail_.graph.color_count(), regions) / 4);
}

}  // namespace floodit::detail
