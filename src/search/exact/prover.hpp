#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "lanes/instruction_set.hpp"
#include "search/exact/proof_log.hpp"
#include "search/exact/tail.hpp"

namespace floodit::detail {

enum class Outcome { solved, refuted, paused };

/// The exact search, on one thread. It learns as it goes, so a later question, or the same one
/// after a pause, reuses the work done.
class Prover {
 public:
  /// The largest tail, and the most other moves, that it takes. The latter bounds its recursion.
  static constexpr std::size_t max_regions = 32768;
  static constexpr int max_moves = 2048;

  /// `tail`, and `log` if given, must outlive the prover.
  static std::unique_ptr<Prover> create(const Tail& tail, std::size_t memory, InstructionSet set,
                                        ProofLog* log = nullptr);

  Prover() = default;
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  virtual ~Prover() = default;

  /// A prover for another thread, which shares this one's memory and all that either learns. No
  /// prover may be deciding meanwhile, and the first must outlast the use of its partners.
  virtual std::unique_ptr<Prover> create_partner() = 0;

  /// If the player chooses the start, later questions are about this one. What has been learned
  /// still holds: a core or a win speaks only of what is touched, not of where the flood began.
  virtual void start_at(Region start) = 0;
  /// The same as `BlindBound` gives for a start that the player may choose, but by whole sets.
  [[nodiscard]] virtual BlindSummary play_blind(Region start) = 0;

  /// Can the tail be finished in that many other moves? Pauses once `keep_going` returns false.
  virtual Outcome decide(int moves, const std::function<bool()>& keep_going) = 0;

  /// The other moves found by the last `decide`, which must have solved the tail. They are the
  /// first answer in an order fixed by the board, whatever was learned or other provers did.
  [[nodiscard]] virtual std::vector<Color> answer() = 0;

  [[nodiscard]] virtual std::uint64_t states() const = 0;
};

}  // namespace floodit::detail
