#include "search/starts/starts.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "graph/distances.hpp"

namespace floodit::detail {

bool Starts::Promise::operator<(const Promise& other) const {
  return std::tie(blind_bound, spread, start) <
         std::tie(other.blind_bound, other.spread, other.start);
}

Starts::Starts(const RegionGraph& graph, const BlindBound& blind, ProofLog* log)
    : graph_(graph), log_(log), bounds_(graph.size()), is_measured_(graph.size()) {
  for (Region start = 0; start < graph.size(); ++start) {
    bounds_[start] = graph.finishing_moves(start);
  }
  outpost_ = measure(RegionGraph::start, blind);
}

int Starts::lower_bound() const { return *std::min_element(bounds_.begin(), bounds_.end()); }

bool Starts::measure_next(int length) {
  std::optional<Region> lowest;
  for (Region start = 0; start < graph_.size(); ++start) {
    if (needs_measure(start, length)) {
      lowest = start;
      length = bounds_[start] - 1;
    }
  }
  if (!lowest) {
    return false;
  }
  if (const std::optional<Region> outpost = std::exchange(outpost_, std::nullopt);
      outpost && !is_measured_[*outpost]) {
    measure(*outpost, BlindBound(graph_, *outpost));
  } else {
    outpost_ = measure(*lowest, BlindBound(graph_, *lowest));
  }
  return true;
}

std::vector<Region> Starts::within(int length) const {
  std::vector<Promise> open = measured_;
  std::erase_if(open, [&](const Promise& promise) { return bounds_[promise.start] > length; });
  std::sort(open.begin(), open.end());
  std::vector<Region> starts(open.size());
  std::transform(open.begin(), open.end(), starts.begin(),
                 [](const Promise& promise) { return promise.start; });
  return starts;
}

void Starts::record(Region start, BlindSummary blind) {
  const Promise promise{graph_.finishing_moves(start) + blind.steps, blind.spread, start};
  if (log_ != nullptr) {
    log_->conclude(promise.blind_bound, blind.steps, 0, start);
  }
  bounds_[start] = std::max(bounds_[start], promise.blind_bound);
  favorite_ = measured_.empty() ? promise : std::min(favorite_, promise);
  measured_.push_back(promise);
  is_measured_[start] = true;
}

Region Starts::measure(Region start, const BlindBound& blind) {
  record(start, blind.summary());
  const int bound = measured_.back().blind_bound;
  const Distances distances(graph_, start);
  for (Region other = 0; other < graph_.size(); ++other) {
    // A start that is d steps away needs d moves to flood this one. And this one can flood it in d
    // moves and then play its answer, so that answer is at most d moves shorter than this one's.
    const int distance = distances.to[other];
    bounds_[other] = std::max({bounds_[other], distance, bound - distance});
  }
  return distances.farthest;
}

}  // namespace floodit::detail
