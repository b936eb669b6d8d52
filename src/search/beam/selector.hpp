#pragma once

#include <cstdint>
#include <vector>

#include "lanes/distance_scorer.hpp"
#include "search/beam/beam_layer.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// Chooses the children of a layer that make the next: the best by score, less those that a near
/// relative outdoes. Without that, the beam would fill with slightly worse copies of one state.
class Selector {
 public:
  struct Child {
    /// Its own score, and its parent's untouched regions.
    BeamLayer::Standing standing;
    BeamStep step;
  };

  /// The most that a selector holds, if the distances of one state take `distance_bytes`.
  static std::uint64_t bytes(std::size_t width, std::size_t threads, std::size_t colors,
                             std::size_t distance_bytes);

  Selector(const DistanceScorer& scorer, std::size_t colors, Workers& workers, std::size_t threads);

  /// Requires a move with a gain. Returns false if it was told to stop.
  bool select(const BeamLayer& layer, std::size_t width);
  /// From 1 to `width` children, in the order of their parents so that relatives stay together.
  [[nodiscard]] const std::vector<Child>& selected() const { return selected_; }

 private:
  struct alignas(64) Desk {
    std::vector<Child> shortlist;
    DistanceScorer::Rivals rivals;
  };

  [[nodiscard]] std::uint64_t score_in_place(const BeamLayer& layer, std::size_t place) const;
  void sift_family(const BeamLayer& layer, std::size_t family, std::uint64_t worst,
                   std::size_t most, Desk& desk);
  void adapt(bool is_full, bool listed_all);
  void keep_best(std::size_t width);

  const DistanceScorer& scorer_;
  std::size_t colors_;
  /// The parents whose children are compared with each other.
  std::size_t family_size_;
  Workers& workers_;
  std::vector<Desk> desks_;
  /// How many children are considered, in sixteenths of the width.
  std::size_t shortlist_sixteenths_ = 64;
  /// See `DistanceScorer::admit`. It stays 0, which loses nothing, until a layer is full.
  std::uint32_t tolerance_ = 0;
  std::vector<std::vector<Child>> families_;
  std::vector<Child> selected_;
};

}  // namespace floodit::detail
