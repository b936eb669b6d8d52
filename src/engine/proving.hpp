#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/resources.hpp"
#include "search/exact/prover.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// The exact search of one board, on any number of threads, in terms of whole answers.
class Proving {
 public:
  Proving(const RegionGraph& graph, const BlindBound& blind, Workers& workers, Resources resources);

  /// Whether `decide` takes that length. A board too large to search whole has a length past
  /// which its tail shows nothing.
  [[nodiscard]] bool can_decide(int length) const;
  /// Whether a length that is not refuted comes with an answer.
  [[nodiscard]] bool finds_answers() const { return tail_.skipped_steps == 0; }

  /// Is there an answer of at most `length` moves? Pauses once this thread has visited `states`.
  Outcome decide(int length, std::uint64_t states);
  /// Lets later questions use all the threads. The calling thread first does `own_task`, while
  /// the others refute lengths from `lower_bound` up. Returns the bound that they reach.
  int go_parallel(int lower_bound, const std::function<void()>& own_task);

  /// The other moves of the answer last found.
  [[nodiscard]] const std::vector<Color>& answer() const { return answer_; }
  /// The states visited by the calling thread, and by all threads.
  [[nodiscard]] std::uint64_t own_states() const;
  [[nodiscard]] std::uint64_t states() const;
  /// An estimate, from counts alone so that runs repeat.
  [[nodiscard]] double nanoseconds_per_state() const;

 private:
  [[nodiscard]] int tail_moves(int length) const;
  void hire(std::size_t count);

  Workers& workers_;
  InstructionSet instruction_set_;
  ProofLog* log_;
  std::size_t memory_;
  Tail tail_;
  std::size_t threads_;
  std::vector<std::unique_ptr<Prover>> provers_;
  std::vector<Color> answer_;
  std::optional<int> tail_solved_at_;
};

}  // namespace floodit::detail
