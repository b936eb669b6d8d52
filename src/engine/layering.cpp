#include "engine/layering.hpp"

#include <algorithm>
#include <optional>

#include "search/layers/layered_search.hpp"
#include "search/traffic/player.hpp"

namespace floodit::detail {
namespace {

/// Layers count only other moves, so they settle nothing if some starts spare a finishing move.
bool has_like_starts(const RegionGraph& graph) {
  for (Region start = 1; start < graph.start_count(); ++start) {
    if (graph.finishing_moves(start) != graph.finishing_moves()) {
      return false;
    }
  }
  return true;
}

/// A state costs about its front times its moves.
std::size_t narrow_width(const RegionGraph& graph, int lower_bound) {
  constexpr std::size_t cost_per_layer = 1024;
  const std::size_t front = graph.size() / static_cast<std::size_t>(lower_bound);
  const auto moves = std::min(4 * front, static_cast<std::size_t>(graph.finishing_moves()));
  return std::clamp<std::size_t>(cost_per_layer / (front * moves), 4, 32);
}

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
  if (best.settled() || budget.seconds_left() <= 0 ||
      layers::LayeredSearch::least_bytes(graph) >= resources.memory) {
    return;
  }
  layers::LayeredSearch search(graph);
  std::optional<layers::LayerLog> held;
  layers::LayerLog* const log =
      resources.proof_log != nullptr ? &held.emplace(*resources.proof_log) : nullptr;
  bool gave_up = false;
  const auto pass = [&](const layers::Plan& plan, std::uint64_t work_per_layer) {
    layers::Meter meter([&](std::uint64_t work) {
      gave_up = work > work_per_layer * static_cast<std::uint64_t>(search.depth() + 1) ||
                search.bytes() + (held ? held->bytes() : 0) > resources.memory;
      return !gave_up && budget.poll();
    });
    search.run(plan, meter);
    const Region start = search.start();
    best.offer_from(graph.first_cell(start), complete_answer(graph, search.other_moves(), start));
    return search.states();
  };
  // For a layer, on average. Behind a wide front the layers grow exponentially, and soon pass
  // these.
  constexpr std::uint64_t little_work = 1U << 19U;
  constexpr std::uint64_t much_work = 1U << 24U;
  counters.beam_states += pass({.width = narrow_width(graph, best.lower_bound())}, much_work);
  if (best.settled() || !budget.running() || gave_up || !has_like_starts(graph)) {
    return;
  }
  const int limit = best.max_moves() ? *best.max_moves() + 1 : best.length();
  // Cores close a small gap sooner than wide layers do.
  constexpr int small_gap = 4;
  counters.proof_states += pass({.limit = limit, .log = log},
                                limit - best.lower_bound() <= small_gap ? little_work : much_work);
  if (!gave_up && search.lower_bound() > best.lower_bound()) {
    if (log != nullptr) {
      log->conclude(search.lower_bound());
    }
    best.raise_bound(search.lower_bound());
  }
}

}  // namespace floodit::detail
