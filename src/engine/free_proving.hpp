#pragma once

#include <floodit/solve.hpp>
#include <optional>
#include <vector>

#include "search/free/blob_search.hpp"
#include "search/free/standing.hpp"

namespace floodit::detail {

/// Closes the gap on one island, for one goal or none. The exact search refutes ever more moves,
/// and while the gap is wide it takes turns with ever wider beams. They count states and not time,
/// so that runs repeat.
class FreeProving {
 public:
  /// A goal must be on the island. `color_numbers` is empty unless a certificate is wanted.
  FreeProving(const Island& island, const Slots& slots, Standing& standing,
              std::optional<Color> goal, const Resources& resources,
              const std::vector<Color>& color_numbers);

  /// Requires a gap. Returns false if neither search has the memory to do more.
  bool step(Counters& counters);
  [[nodiscard]] std::uint64_t states() const { return exact_states_ + beam_states_; }

 private:
  [[nodiscard]] int gap() const { return standing_.gap(goal_); }
  [[nodiscard]] std::uint64_t states_before_beam() const;
  void run_exact(Counters& counters);
  void run_beam(Counters& counters);
  void learn(const BlobSearch& search, BlobSearch::Verdict verdict);

  const Island& island_;
  const Slots& slots_;
  Standing& standing_;
  std::optional<Color> goal_;
  Resources resources_;
  const std::vector<Color>& color_numbers_;
  std::optional<Shade> shade_;

  std::optional<BlobSearch> exact_;
  bool exact_has_room_ = true;
  std::uint64_t exact_states_ = 0;
  /// How far the next question would raise the bound, and what the last one took.
  int stride_ = 1;
  std::uint64_t last_states_ = 0;

  bool beam_has_room_ = true;
  std::uint64_t beam_states_ = 0;
  std::size_t width_ = 4;
};

}  // namespace floodit::detail
