#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"
#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// Scores states by how many blind steps they are from some regions, the targets. Each target has a
/// bit lane, and each 512 of them are a group.
///
/// A state's *outlook* holds its distance to each target, and for each colour the targets that it
/// is nearest to by a front region of that colour. A move brings just those targets one step
/// nearer, so the outlook gives the score of every move without playing any.
///
/// A score is the worth of all the steps to all the targets. The step from distance d to d - 1 is
/// worth the number of bits in d, but at most 7, so far targets count for more.
///
/// Any number of threads may call the const members at once.
class DistanceScorer {
 public:
  static constexpr std::size_t lanes = 512;
  /// Each state has touched one of this many first regions.
  static constexpr Region most_starts = 256;

  /// One bit for each target of a group.
  struct alignas(64) Block {
    std::array<std::uint64_t, lanes / 64> words;
  };

  /// The distances of states that others are compared with.
  struct Rivals {
    std::vector<Block> distances;
    /// The lowest bits and the sums of the distances, which settle most comparisons.
    std::vector<Block> parities;
    std::vector<std::uint64_t> sums;

    void clear() { sums.clear(); }
  };

  /// The blocks that hold a group's distances, if none is more than `depth`. All ones must be more
  /// than any distance.
  static std::size_t planes_for(std::size_t depth) {
    return static_cast<std::size_t>(std::bit_width(depth + 1));
  }
  /// The most that a scorer holds for each group, if no region is farther than `depth`.
  static std::uint64_t bytes_per_group(const RegionGraph& graph, std::size_t depth) {
    const std::uint64_t per_region = sizeof(Block) * (planes_for(depth) + 2) + 2 * sizeof(Region);
    return per_region * graph.size() + sizeof(Region) * lanes;
  }
  /// `graph` must outlive the scorer.
  static std::unique_ptr<DistanceScorer> create(const RegionGraph& graph, InstructionSet set);

  DistanceScorer() = default;
  DistanceScorer(const DistanceScorer&) = delete;
  DistanceScorer& operator=(const DistanceScorer&) = delete;
  virtual ~DistanceScorer() = default;

  /// Takes one or more new targets, for states that have touched at least the set `common`, in
  /// which region r is bit r % 64 of word r / 64. Returns the number of groups, each of which must
  /// then be measured.
  virtual std::size_t aim(std::span<const Region> targets, const std::uint64_t* common) = 0;
  /// Groups may be measured at once. Returns false, unfinished, if `keep_going` does.
  virtual bool measure(std::size_t group, const std::function<bool()>& keep_going) = 0;
  /// The visits to regions that measuring all the groups takes.
  [[nodiscard]] virtual std::uint64_t visits_to_measure() const = 0;

  [[nodiscard]] virtual std::size_t outlook_blocks() const = 0;
  /// Writes a state's outlook. `front` holds each touched region that has an untouched neighbour.
  virtual void survey(const std::uint64_t* touched, std::span<const Region> front,
                      Block* outlook) const = 0;
  /// Writes the outlook after a move that touched `gained`. It may overwrite the one before.
  virtual void advance(const Block* before, Color color, std::span<const Region> gained,
                       Block* after) const = 0;

  [[nodiscard]] virtual std::uint64_t score(const Block* outlook) const = 0;
  /// Writes how much each colour would lower the score.
  virtual void gains(const Block* outlook, std::uint32_t* gains) const = 0;
  [[nodiscard]] virtual std::size_t untouched_targets(const Block* outlook) const = 0;

  /// Adds the state after a move to `rivals`, and returns true, unless one of them outdoes it.
  /// A rival that is `lead` steps ahead in all allows `tolerance` 64ths of that many exceptions. It
  /// outdoes the state if that is nearer to no more targets than allowed, and no more distances
  /// differ by an odd number than `lead` and twice those allowed.
  virtual bool admit(const Block* outlook, Color color, std::uint32_t tolerance,
                     Rivals& rivals) const = 0;
};

}  // namespace floodit::detail
