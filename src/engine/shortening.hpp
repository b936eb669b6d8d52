#pragma once

#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/resources.hpp"
#include "search/beam/beam.hpp"

namespace floodit::detail {

/// Ever wider beams on one board. The last one is paced to end just as its time does.
class Shortening {
 public:
  Shortening(const RegionGraph& graph, Budget& budget, Workers& workers, Resources resources);

  /// Whether memory allows a beam wider than the last, for answers of that length.
  [[nodiscard]] bool can_widen(int length) const {
    return !was_paced_ && max_width(length) > width_;
  }

  /// Runs the next beam. It may plan to use `seconds`, which may be infinite.
  /// Returns the other moves that it found, which may not be a whole answer.
  std::vector<Color> run_next(int length, double seconds);

  /// Whether the last beam was sized by the clock, and so was the last for that reason.
  [[nodiscard]] bool was_paced() const { return was_paced_; }
  [[nodiscard]] std::uint64_t states() const { return states_; }
  /// An estimate of the time used so far, from counts alone so that runs repeat.
  [[nodiscard]] double nanoseconds() const { return nanoseconds_; }

 private:
  [[nodiscard]] std::size_t threads_for(const BeamMemory& need) const;
  [[nodiscard]] std::size_t max_width(int length) const;
  [[nodiscard]] std::size_t first_width() const;
  [[nodiscard]] double seconds_per_state_from(std::size_t depth) const;

  const RegionGraph& graph_;
  Budget& budget_;
  Workers& workers_;
  Resources resources_;
  std::size_t width_ = 0;
  bool was_paced_ = false;
  /// For each layer of the last beam, the seconds that it took for each state of its width.
  std::vector<double> layer_costs_;
  std::uint64_t states_ = 0;
  double nanoseconds_ = 0;
};

}  // namespace floodit::detail
