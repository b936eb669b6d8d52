#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "lanes/distance_scorer.hpp"
#include "search/beam/beam_player.hpp"

namespace floodit::detail {

/// Rows of one length, left unwritten so that memory is only taken as they are used.
template <class Item>
class LazyRows {
 public:
  /// Loses what the rows held.
  void reset(std::size_t rows, std::size_t length) {
    length_ = length;
    if (rows * length > capacity_) {
      items_.reset();
      items_.reset(new Item[rows * length]);
      capacity_ = rows * length;
    }
  }

  Item* operator[](std::size_t row) const { return &items_[row * length_]; }

 private:
  std::unique_ptr<Item[]> items_;  // NOLINT(modernize-avoid-c-arrays): a vector would write them.
  std::size_t capacity_ = 0;
  std::size_t length_ = 0;
};

/// How a state came about.
struct BeamStep {
  std::uint32_t parent;
  Color color;
};

/// The states after the same number of other moves, in the order of their parents.
struct BeamLayer {
  struct Standing {
    std::uint64_t score;
    /// Tells of the regions that are not targets.
    std::size_t untouched;

    bool operator<(const Standing& other) const {
      return score != other.score ? score < other.score : untouched < other.untouched;
    }
  };

  [[nodiscard]] std::size_t size() const { return standings.size(); }

  std::vector<Standing> standings;
  LazyRows<BeamPlayer::Word> positions;
  LazyRows<DistanceScorer::Block> outlooks;
  /// How much each colour would lower the score; an estimate if it leads to finishing moves.
  LazyRows<std::uint32_t> gains;
};

}  // namespace floodit::detail
