#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lanes/bit_columns.hpp"
#include "search/free/slots.hpp"

namespace floodit::detail {

/// How a blob is made, from others by their numbers.
struct Origin {
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  /// What is recoloured, or joined by the piece. `none` for a single region.
  std::uint32_t parent = none;
  /// `none` unless it is a join.
  std::uint32_t piece = none;
  Shade shade = 0;
};

/// A list of blobs: connected sets of regions that some moves make one colour.
class Blobs {
 public:
  explicit Blobs(std::size_t words) : words_(words) {}

  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(origins_.size()); }
  [[nodiscard]] std::size_t bytes() const {
    return sets_.capacity() * sizeof(std::uint64_t) + origins_.capacity() * sizeof(Origin);
  }
  [[nodiscard]] const Origin& origin(std::size_t blob) const { return origins_[blob]; }
  [[nodiscard]] std::span<const std::uint64_t> set(std::size_t blob) const {
    return {&sets_[blob * words_], words_};
  }

  void add(const Origin& origin, std::span<const std::uint64_t> set) {
    sets_.insert(sets_.end(), set.begin(), set.end());
    origins_.push_back(origin);
  }

 private:
  std::size_t words_;
  std::vector<Origin> origins_;
  std::vector<std::uint64_t> sets_;
};

/// Consecutive blobs of a list.
struct BlobRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
};

/// Just-recoloured blobs of one cost and colour, indexed for joins.
struct Pieces {
  explicit Pieces(std::size_t slots) : before(slots), after(slots) {}

  BlobRange range;
  /// Each piece before and after it was recoloured.
  BitColumns before;
  BitColumns after;
  /// For each piece, its distance to every slot.
  std::vector<std::uint8_t> depths;
};

/// The blobs kept of one cost, by colour.
struct BlobLayer {
  std::vector<BlobRange> blobs;
  /// Empty if the cost is more than half of the moves.
  std::vector<Pieces> pieces;
};

/// What a search keeps. Layer 0 has the single regions.
struct BlobLayers {
  Blobs blobs;
  std::vector<BlobLayer> layers;
};

}  // namespace floodit::detail
