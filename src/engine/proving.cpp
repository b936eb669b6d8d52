#include "engine/proving.hpp"

#include <algorithm>
#include <atomic>

namespace floodit::detail {
namespace {

std::size_t affordable_regions(std::size_t memory) {
  constexpr std::size_t always_affordable = 256;
  std::size_t regions = Prover::max_regions;
  while (regions > always_affordable && Prover::least_memory(regions) > memory) {
    regions /= 2;
  }
  return regions;
}

/// Each prover has its own frames, which take less than this.
constexpr std::size_t memory_per_partner = std::size_t{4} << 20U;

/// Threads beyond the first may take a quarter of the memory.
std::size_t affordable_threads(std::size_t threads, std::size_t memory) {
  return std::min(threads, 1 + memory / 4 / memory_per_partner);
}

}  // namespace

Proving::Proving(const RegionGraph& graph, const BlindBound& blind, Workers& workers,
                 Resources resources)
    : workers_(workers),
      instruction_set_(resources.instruction_set),
      log_(resources.proof_log),
      memory_(resources.memory),
      tail_(graph, blind, affordable_regions(memory_)),
      threads_(affordable_threads(resources.threads, memory_)) {
  if (log_ != nullptr) {
    log_->conclude(graph.finishing_moves() + blind.steps, blind.steps, 0);
  }
}

int Proving::tail_moves(int length) const {
  return length - tail_.graph.finishing_moves() - tail_.skipped_steps;
}

bool Proving::can_decide(int length) const {
  return tail_moves(length) >= 0 && tail_moves(length) <= Prover::max_moves &&
         (!tail_solved_at_ || length < *tail_solved_at_);
}

void Proving::hire(std::size_t count) {
  while (provers_.size() < count) {
    provers_.push_back(provers_.empty()
                           ? Prover::create(tail_, memory_ - (threads_ - 1) * memory_per_partner,
                                            instruction_set_, log_)
                           : provers_.front()->create_partner());
  }
}

int Proving::go_parallel(int lower_bound, const std::function<void()>& own_task) {
  if (threads_ > 1 && can_decide(lower_bound)) {
    hire(threads_);
  }
  std::atomic<bool> over = false;
  std::vector<int> bounds(threads_, lower_bound);
  workers_.run(threads_, [&](std::size_t worker) {
    if (worker == 0) {
      own_task();
      over = true;
      return;
    }
    const auto keep_going = [&] { return !over && workers_.keep_going(worker); };
    int& bound = bounds[worker];
    while (can_decide(bound) && keep_going() &&
           provers_[worker]->decide(tail_moves(bound), keep_going) == Outcome::refuted) {
      ++bound;
    }
  });
  return *std::max_element(bounds.begin(), bounds.end());
}

Outcome Proving::decide(int length, std::uint64_t states) {
  hire(1);
  std::atomic<bool> over = false;
  std::atomic<Outcome> result = Outcome::paused;
  workers_.run(provers_.size(), [&](std::size_t worker) {
    Prover& mine = *provers_[worker];
    const Outcome outcome = mine.decide(tail_moves(length), [&] {
      return !over.load(std::memory_order_relaxed) && workers_.keep_going(worker) &&
             (worker != 0 || mine.states() < states);
    });
    over = true;
    Outcome undecided = Outcome::paused;
    if (result.compare_exchange_strong(undecided, outcome) && outcome == Outcome::solved) {
      answer_ = mine.answer();
    }
  });
  if (result == Outcome::solved) {
    tail_solved_at_ = length;
  }
  return result;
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
