#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "graph/region_graph.hpp"
#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// Scores many touched sets at once: the sum, over the untouched regions, of the number of
/// blind steps to each, to the power 1.5. One breadth-first search serves all, with one set in each
/// bit lane.
class DistanceScorer {
 public:
  static constexpr std::size_t lanes = 512;

  /// The words of a touched set: region r is bit r % 64 of word r / 64.
  static std::size_t set_words(const RegionGraph& graph) { return (graph.size() + 63) / 64; }
  /// The most that one scorer holds.
  static std::size_t bytes(const RegionGraph& graph);
  /// `graph` must outlive the scorer.
  static std::unique_ptr<DistanceScorer> create(const RegionGraph& graph, InstructionSet set);

  DistanceScorer() = default;
  DistanceScorer(const DistanceScorer&) = delete;
  DistanceScorer& operator=(const DistanceScorer&) = delete;
  virtual ~DistanceScorer() = default;

  /// `sets` holds `scores.size()` touched sets end to end, from 1 to `lanes` of them.
  /// Returns false, with no scores, if `keep_going` does; small graphs never ask it.
  virtual bool score(const std::uint64_t* sets, std::span<std::uint64_t> scores,
                     const std::function<bool()>& keep_going) = 0;
};

}  // namespace floodit::detail
