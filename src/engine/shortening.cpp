#include "engine/shortening.hpp"

#include <algorithm>
#include <numeric>

#include "lanes/distance_scorer.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t growth = 4;
/// Wider layers would take too long to sort between polls.
constexpr std::size_t widest = 1U << 16U;

}  // namespace

Shortening::Shortening(const RegionGraph& graph, Budget& budget, Workers& workers,
                       Resources resources)
    : graph_(graph), budget_(budget), workers_(workers), resources_(resources) {}

/// Threads beyond the first may take a quarter of the memory.
std::size_t Shortening::threads_for(const BeamMemory& need) const {
  return std::min(resources_.threads, 1 + resources_.memory / 4 / need.per_thread);
}

std::size_t Shortening::max_width(int length) const {
  const BeamMemory need(graph_, static_cast<std::size_t>(length));
  const std::size_t fixed = threads_for(need) * need.per_thread;
  return fixed >= resources_.memory ? 0
                                    : std::min(widest, (resources_.memory - fixed) /
                                                           need.bytes_per_state(threads_for(need)));
}

/// Scoring costs much the same however few of the lanes are used, so the first beam fills half.
std::size_t Shortening::first_width() const {
  return std::max<std::size_t>(1, DistanceScorer::lanes / 2 / graph_.color_count());
}

double Shortening::seconds_per_state_from(std::size_t depth) const {
  const auto first = static_cast<std::ptrdiff_t>(std::min(depth, layer_costs_.size() - 1));
  return std::accumulate(layer_costs_.begin() + first, layer_costs_.end(), 1e-9);
}

std::vector<Color> Shortening::run_next(int length, double seconds) {
  const double began = budget_.seconds();
  const std::size_t limit = max_width(length);
  const std::size_t threads =
      width_ == 0 ? 1 : threads_for(BeamMemory(graph_, static_cast<std::size_t>(length)));
  width_ = std::min(limit, width_ == 0 ? first_width() : growth * width_);
  // If this beam would leave too little time for a wider one, it is the last and takes it all.
  const bool paced =
      !layer_costs_.empty() &&
      seconds_per_state_from(0) * static_cast<double>(width_) * growth * growth > seconds;

  std::vector<double> costs;
  double layer_began = began;
  std::size_t layer_width = 1;
  // Seconds taken and seconds foreseen, over the latest layers.
  double taken = 0;
  double foreseen = 0;
  const auto width_at = [&](std::size_t depth) {
    const double now = budget_.seconds();
    if (depth > 0) {
      costs.push_back((now - layer_began) / static_cast<double>(layer_width));
    }
    if (paced && depth > 0 && depth <= layer_costs_.size()) {
      constexpr double fading = 0.9;
      taken = fading * taken + costs.back();
      foreseen = fading * foreseen + layer_costs_[depth - 1];
    }
    layer_began = now;
    layer_width = width_;
    if (paced) {
      constexpr double margin = 0.97;
      constexpr std::size_t layers_to_fill = 8;
      const double slowdown = depth > layers_to_fill && foreseen > 0 ? taken / foreseen : 1;
      const double affordable =
          (began + margin * seconds - now) / (slowdown * seconds_per_state_from(depth));
      layer_width =
          static_cast<std::size_t>(std::clamp(affordable, 1.0, static_cast<double>(limit)));
    }
    return layer_width;
  };
  BeamResult result = beam_search(graph_, paced ? limit : width_, width_at, workers_, threads,
                                  resources_.instruction_set);
  was_paced_ = paced;
  layer_costs_ = std::move(costs);
  states_ += result.states;
  nanoseconds_ += static_cast<double>(result.states) * (300 + graph_.size() / 12.0) /
                  static_cast<double>(threads);
  return std::move(result.moves);
}

}  // namespace floodit::detail
