#pragma once

#include <algorithm>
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

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::size_t bytes() const {
    const std::size_t room =
        chunks_.empty() ? 0 : (chunks_.size() - 1) * chunk_size + chunks_.back().origins.capacity();
    return room * (words_ * sizeof(std::uint64_t) + sizeof(Origin));
  }
  [[nodiscard]] const Origin& origin(std::size_t blob) const {
    return chunks_[blob / chunk_size].origins[blob % chunk_size];
  }
  [[nodiscard]] std::span<const std::uint64_t> set(std::size_t blob) const {
    return {&chunks_[blob / chunk_size].sets[blob % chunk_size * words_], words_};
  }

  void add(const Origin& origin, std::span<const std::uint64_t> set) {
    Chunk& chunk = size_ % chunk_size == 0 ? chunks_.emplace_back() : chunks_.back();
    chunk.sets.insert(chunk.sets.end(), set.begin(), set.end());
    chunk.origins.push_back(origin);
    ++size_;
  }

 private:
  /// One list that doubled would need three times the memory while it moved.
  static constexpr std::size_t chunk_size = 1024;

  struct Chunk {
    std::vector<Origin> origins;
    std::vector<std::uint64_t> sets;
  };

  std::size_t words_;
  std::uint32_t size_ = 0;
  std::vector<Chunk> chunks_;
};

/// Consecutive blobs of a list.
struct BlobRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::uint32_t size() const { return end - begin; }
};

/// Just-recoloured blobs of one cost and colour, indexed for joins.
struct Pieces {
  Pieces(std::size_t slots, BlobRange blobs)
      : range(blobs), before(slots, blobs.size()), after(slots, blobs.size()) {}

  void set_depth(std::size_t piece, std::span<const std::uint8_t> depth) {
    constexpr std::size_t block = BitColumns::block_size;
    if (!depths.empty()) {
      std::copy(depth.begin(), depth.end(), &depths[piece * depth.size()]);
    }
    for (std::size_t slot = 0; !depths_by_slot.empty() && slot < depth.size(); ++slot) {
      depths_by_slot[(piece / block * depth.size() + slot) * block + piece % block] = depth[slot];
    }
  }

  BlobRange range;
  /// Each piece before and after it was recoloured.
  BitColumns before;
  BitColumns after;
  /// For each piece, its distance to every slot. Then the same for each block of pieces, slot by
  /// slot. Both only save time, and are empty where memory is short.
  std::vector<std::uint8_t> depths;
  std::vector<std::uint8_t> depths_by_slot;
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
