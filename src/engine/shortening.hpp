#pragma once

#include "engine/budget.hpp"
#include "engine/pacer.hpp"
#include "search/beam/beam.hpp"

namespace floodit::detail {

/// Ever wider beams on one board. The last one is paced to end just as its time does.
class Shortening {
 public:
  Shortening(const RegionGraph& graph, Budget& budget, Resources resources)
      : graph_(graph), budget_(budget), resources_(resources) {}

  /// Whether memory allows a beam wider than the last, for answers of that length.
  [[nodiscard]] bool can_widen(int length) const {
    return !was_paced_ && fit(size_for(next_width()), length).max_width > steady_width_;
  }
  /// Whether the next steady beam fits uncut on any number of threads.
  [[nodiscard]] bool has_room(int length) const;
  /// Whether it is foreseen to end within `seconds`.
  [[nodiscard]] bool has_time(double seconds) const;

  /// Runs the next beam. It may plan to use `seconds`, which may be infinite.
  /// The other moves that it found may not be a whole answer.
  BeamResult run_next(int length, double seconds);

  /// Whether the last beam was sized by the clock, and so was the last for that reason.
  [[nodiscard]] bool was_paced() const { return was_paced_; }
  [[nodiscard]] std::uint64_t states() const { return states_; }
  /// An estimate of the time used so far, from counts alone so that runs repeat.
  [[nodiscard]] double nanoseconds() const { return nanoseconds_; }
  /// The same for one thread, and for the *steady* beams alone: those that were not paced. They are
  /// the same in every run, and one with infinite time takes up their sequence again.
  [[nodiscard]] double steady_nanoseconds() const { return steady_nanoseconds_; }

 private:
  [[nodiscard]] std::size_t next_width() const;
  [[nodiscard]] BeamSize size_for(std::size_t width) const;
  [[nodiscard]] BeamSize fit(BeamSize size, int length) const;
  [[nodiscard]] BeamSize paced_size(int length, double seconds) const;

  const RegionGraph& graph_;
  Budget& budget_;
  Resources resources_;
  BeamSize last_{0, 1, 1};
  std::size_t steady_width_ = 0;
  bool was_paced_ = false;
  Pacer pacer_;
  std::uint64_t states_ = 0;
  double nanoseconds_ = 0;
  double steady_nanoseconds_ = 0;
};

}  // namespace floodit::detail
