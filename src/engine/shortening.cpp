#include "engine/shortening.hpp"

#include <algorithm>

#include "lanes/distance_scorer.hpp"

namespace floodit::detail {
namespace {

constexpr std::size_t growth = 4;
/// Wider layers would take too long to sort between polls.
constexpr std::size_t widest = 1U << 16U;

/// What threads beyond the first may take.
std::size_t memory_for_threads(Resources resources) { return resources.memory / 4; }

/// How long a state takes, compared with one of another beam.
double relative_effort(BeamSize size, BeamSize other) {
  return static_cast<double>((1 + size.groups) * other.threads) /
         static_cast<double>((1 + other.groups) * size.threads);
}

}  // namespace

/// Below the first width, most of the time would go on measuring distances to the targets.
std::size_t Shortening::next_width() const {
  constexpr std::size_t first_width = 48;
  constexpr std::size_t most_first_children = 2048;
  return steady_width_ == 0
             ? std::clamp<std::size_t>(most_first_children / graph_.color_count(), 1, first_width)
             : std::min(widest, growth * steady_width_);
}

/// A wide beam finds states that suit its targets and not the whole board, so it needs more of
/// them. So do many colours, where a move floods so little that it may bring no target nearer.
BeamSize Shortening::size_for(std::size_t width) const {
  constexpr std::size_t wide = 1024;
  constexpr Color many_colors = 64;
  const std::size_t for_width = width >= wide ? 2 : 1;
  const std::size_t groups =
      std::min<std::size_t>(graph_.color_count() >= many_colors ? 4 : for_width,
                            (graph_.size() + DistanceScorer::lanes - 1) / DistanceScorer::lanes);
  return {width, groups, last_.max_width == 0 ? 1 : resources_.threads};
}

/// Cuts a size down to the memory: first its threads, then its groups, and then its width.
BeamSize Shortening::fit(BeamSize size, int length) const {
  const auto bytes = [&](BeamSize tried) {
    return beam_bytes(graph_, tried, static_cast<std::size_t>(length));
  };
  const std::uint64_t alone = bytes({size.max_width, size.groups, 1});
  while (bytes(size) - alone > memory_for_threads(resources_)) {
    size.threads = (size.threads + 1) / 2;
  }
  while (size.groups > 1 && bytes(size) > resources_.memory) {
    --size.groups;
  }
  while (size.max_width > 0 && bytes(size) > resources_.memory) {
    size.max_width = size.max_width * 15 / 16;
  }
  return size;
}

bool Shortening::has_room(int length) const {
  BeamSize alone = size_for(next_width());
  alone.threads = 1;
  return alone.max_width > steady_width_ &&
         beam_bytes(graph_, alone, static_cast<std::size_t>(length)) <=
             resources_.memory - memory_for_threads(resources_);
}

bool Shortening::has_time(double seconds) const {
  return !pacer_.has_forecast() ||
         pacer_.seconds_at(next_width()) * relative_effort(size_for(next_width()), last_) < seconds;
}

/// It has room to widen, should it be quicker than foreseen.
BeamSize Shortening::paced_size(int length, double seconds) const {
  const auto affordable = [&](BeamSize size) {
    return static_cast<std::size_t>(
        std::clamp(pacer_.width_for(seconds / relative_effort(size, last_)), 1.0, double{widest}));
  };
  BeamSize size = size_for(affordable(size_for(widest)));
  size.max_width = std::min(widest, 2 * std::max(affordable(size), last_.max_width));
  return fit(size, length);
}

BeamResult Shortening::run_next(int length, double seconds) {
  constexpr double margin = 0.98;
  const double deadline = budget_.seconds() + margin * seconds;
  // If this beam would leave too little time for a wider one, it is the last and takes it all.
  was_paced_ = pacer_.has_forecast() && pacer_.seconds_at(next_width()) * growth * growth > seconds;
  const BeamSize size =
      was_paced_ ? paced_size(length, seconds) : fit(size_for(next_width()), length);
  if (size.max_width == 0) {
    return {};
  }
  const auto width_at = [&](std::size_t /*depth*/) {
    const double now = budget_.seconds();
    pacer_.end_layer(now);
    std::size_t width = size.max_width;
    if (was_paced_) {
      width = static_cast<std::size_t>(
          std::clamp(pacer_.affordable_width(deadline - now), 1.0, static_cast<double>(width)));
    }
    pacer_.begin_layer(now, width);
    return width;
  };
  pacer_.begin_beam(relative_effort(size, last_));
  BeamResult result =
      beam_search(graph_, size, {width_at, [&] { pacer_.note_fixed_cost(budget_.seconds()); }},
                  resources_.workers, resources_.instruction_set);
  pacer_.end_beam(budget_.seconds());
  last_ = size;
  if (!was_paced_) {
    steady_width_ = size.max_width;
    steady_nanoseconds_ += static_cast<double>(result.nanoseconds);
  }
  states_ += result.states;
  nanoseconds_ += static_cast<double>(result.nanoseconds) / static_cast<double>(size.threads);
  return result;
}

}  // namespace floodit::detail
