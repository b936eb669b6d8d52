#include "engine/layering.hpp"

#include <algorithm>
#include <optional>

#include "search/layers/layered_search.hpp"
#include "search/traffic/player.hpp"

namespace floodit::detail {
namespace {

class Layering {
 public:
  Layering(const RegionGraph& graph, Resources resources, Best& best, Budget& budget)
      : graph_(graph), memory_(resources.memory), best_(best), budget_(budget), search_(graph) {
    if (resources.proof_log != nullptr) {
      log_.emplace(*resources.proof_log);
    }
  }

  void run(Counters& counters) {
    counters.beam_states += pass({.width = narrow_width()}, much_work);
    if (best_.settled() || !budget_.running() || gave_up_ || !has_like_starts()) {
      return;
    }
    const int limit = best_.max_moves() ? *best_.max_moves() + 1 : best_.length();
    // Cores close a small gap sooner than wide layers do.
    constexpr int small_gap = 4;
    counters.proof_states +=
        pass({.limit = limit, .log = log_ ? &*log_ : nullptr},
             limit - best_.lower_bound() <= small_gap ? little_work : much_work);
    if (!gave_up_ && search_.lower_bound() > best_.lower_bound()) {
      if (log_) {
        log_->conclude(search_.lower_bound());
      }
      best_.raise_bound(search_.lower_bound());
    }
  }

 private:
  // For a layer, on average. Behind a wide front the layers grow exponentially, and soon pass
  // these.
  static constexpr std::uint64_t little_work = 1U << 19U;
  static constexpr std::uint64_t much_work = 1U << 24U;

  /// Layers count only other moves, so they settle nothing if some starts spare a finishing move.
  [[nodiscard]] bool has_like_starts() const {
    for (Region start = 1; graph_.chooses_start() && start < graph_.size(); ++start) {
      if (graph_.finishing_moves(start) != graph_.finishing_moves()) {
        return false;
      }
    }
    return true;
  }

  /// A state costs about its front times its moves.
  [[nodiscard]] std::size_t narrow_width() const {
    constexpr std::size_t cost_per_layer = 1024;
    const std::size_t front = graph_.size() / static_cast<std::size_t>(best_.lower_bound());
    const auto moves = std::min(4 * front, static_cast<std::size_t>(graph_.finishing_moves()));
    return std::clamp<std::size_t>(cost_per_layer / (front * moves), 4, 32);
  }

  /// Returns the states that it visited.
  std::uint64_t pass(const layers::Plan& plan, std::uint64_t work_per_layer) {
    layers::Meter meter([&](std::uint64_t work) {
      gave_up_ = work > work_per_layer * static_cast<std::uint64_t>(search_.depth() + 1) ||
                 search_.bytes() + (log_ ? log_->bytes() : 0) > memory_;
      return !gave_up_ && budget_.poll();
    });
    search_.run(plan, meter);
    const Region start = search_.start();
    best_.offer_from(graph_.first_cell(start),
                     complete_answer(graph_, search_.other_moves(), start));
    return search_.states();
  }

  const RegionGraph& graph_;
  std::size_t memory_;
  Best& best_;
  Budget& budget_;
  layers::LayeredSearch search_;
  std::optional<layers::LayerLog> log_;
  bool gave_up_ = false;
};

}  // namespace

bool suits_layers(const RegionGraph& graph, int blind_steps) {
  // Cores are quick on shorter boards. A square is at most four times as long as its mean front.
  constexpr int least_length = 64;
  constexpr double least_length_by_front = 6;
  constexpr double widest_front = 32;
  if (blind_steps < least_length) {
    return false;
  }
  const double front = static_cast<double>(graph.size()) / blind_steps;
  return front <= widest_front && blind_steps >= least_length_by_front * front;
}

void search_layers(const RegionGraph& graph, Resources resources, Best& best, Budget& budget,
                   Counters& counters) {
  if (!best.settled() && budget.seconds_left() > 0 &&
      layers::LayeredSearch::least_bytes(graph) < resources.memory) {
    Layering(graph, resources, best, budget).run(counters);
  }
}

}  // namespace floodit::detail
