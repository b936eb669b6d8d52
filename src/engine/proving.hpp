#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "search/exact/prover.hpp"
#include "search/starts/starts.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// The exact search of one board, on any number of threads, in terms of whole answers.
class Proving {
 public:
  /// `starts` is null unless the player chooses the start. One store of cores then serves them all.
  Proving(const RegionGraph& graph, const BlindBound& blind, Starts* starts, Resources resources);

  /// Whether `decide` takes that length. A board too large to search whole has a length past
  /// which its tail shows nothing.
  [[nodiscard]] bool can_decide(int length) const;
  /// Whether a length that is not refuted comes with an answer.
  [[nodiscard]] bool finds_answers() const { return tail_.skipped_steps == 0 && !lacks_room(); }

  /// Is there an answer of at most `length` moves? Pauses once this thread has visited `states`.
  Outcome decide(int length, std::uint64_t states);
  /// Lets later questions use all the threads. The calling thread first does `own_task`, while
  /// the others refute lengths from `lower_bound` up. Returns the bound that they reach.
  int go_parallel(int lower_bound, const std::function<void()>& own_task);

  /// The start and the other moves of the answer last found.
  [[nodiscard]] Region start() const { return start_; }
  [[nodiscard]] const std::vector<Color>& answer() const { return answer_; }
  /// The states visited by the calling thread, and by all threads.
  [[nodiscard]] std::uint64_t own_states() const;
  [[nodiscard]] std::uint64_t states() const;
  /// An estimate, from counts alone so that runs repeat.
  [[nodiscard]] double nanoseconds_per_state() const;

 private:
  [[nodiscard]] bool lacks_room() const { return starts_ != nullptr && tail_.regions.empty(); }
  [[nodiscard]] int tail_moves(int length, Region start = RegionGraph::start) const;
  bool measure_starts(int length);
  Outcome decide_among(std::span<const Region> starts, int length, std::uint64_t states);
  void hire(std::size_t count);

  Starts* starts_;
  Resources resources_;
  Tail tail_;
  std::size_t threads_;
  std::vector<std::unique_ptr<Prover>> provers_;
  Region start_ = RegionGraph::start;
  std::vector<Color> answer_;
  std::optional<int> tail_solved_at_;
};

}  // namespace floodit::detail
