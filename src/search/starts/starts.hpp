#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/region_graph.hpp"
#include "search/exact/blind_bound.hpp"
#include "search/exact/proof_log.hpp"

namespace floodit::detail {

/// A lower bound for each start, when the player chooses one. To *measure* a start is to take its
/// blind bound, which also bounds the starts around it, so most of a large board is never measured.
class Starts {
 public:
  /// `graph`, and `log` if given, must outlive it. `blind` is the measure of region 0.
  Starts(const RegionGraph& graph, const BlindBound& blind, ProofLog* log);

  /// For all the starts.
  [[nodiscard]] int lower_bound() const;

  /// Whether the start is not measured, and might do with `length` moves.
  [[nodiscard]] bool needs_measure(Region start, int length) const {
    return bounds_[start] <= length && !is_measured_[start];
  }
  /// Takes a measure that was made elsewhere. It bounds that start alone.
  void record(Region start, BlindSummary blind);
  /// Measures one more start, in time linear in the graph, unless all that might do with `length`
  /// moves are measured. Returns whether it did.
  bool measure_next(int length);
  /// The measured starts that might do with `length` moves, the most promising first. The order of
  /// two starts depends on the board alone.
  [[nodiscard]] std::vector<Region> within(int length) const;
  /// The most promising of the measured starts, and its blind bound, which is the least of theirs.
  [[nodiscard]] Region favorite() const { return favorite_.start; }
  [[nodiscard]] int least_blind_bound() const { return favorite_.blind_bound; }

  /// An exact search has shown that `length` moves are too few from there.
  void refute(Region start, int length) { bounds_[start] = length + 1; }

 private:
  struct Promise {
    int blind_bound;
    std::uint64_t spread;
    Region start;

    bool operator<(const Promise& other) const;
  };

  /// Returns the region that is farthest from it.
  Region measure(Region start, const BlindBound& blind);

  const RegionGraph& graph_;
  ProofLog* log_;
  std::vector<int> bounds_;
  std::vector<bool> is_measured_;
  std::vector<Promise> measured_;
  Promise favorite_{};
  /// Far from the last start of a low bound. Measuring it rules out its side of the board.
  std::optional<Region> outpost_;
};

}  // namespace floodit::detail
