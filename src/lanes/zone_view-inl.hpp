#if defined(FLOODIT_LANES_ZONE_VIEW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_ZONE_VIEW_INL
#undef FLOODIT_LANES_ZONE_VIEW_INL
#else
#define FLOODIT_LANES_ZONE_VIEW_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "lanes/sieve-inl.hpp"
#include "lanes/slabs.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Zones of one age, with their sieve. It lies in its own arena, and so do they.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): `size` has its own cache line.
struct alignas(64) ZoneBlock {
  static constexpr std::uint32_t capacity = Sieve::batches * Sieve::batch_size;

  ZoneBlock* older = nullptr;
  /// The number of its first zone.
  std::uint64_t first = 0;
  Sieve sieve = {};
  const Vector* common = nullptr;
  /// Once a newer block has begun.
  Arena arena = {};
  std::array<Zone*, Sieve::batches> batches = {};
  alignas(64) std::atomic<std::uint32_t> size = 0;
};

/// The zones that a store had at one moment. It holds until the store forgets.
class ZoneView {
 public:
  HWY_INLINE ZoneView(const ZoneBlock* newest, bool is_shared)
      : newest_(newest),
        size_(newest != nullptr ? newest->size.load(std::memory_order_acquire) : 0),
        is_shared_(is_shared) {}

  /// How many had ever been added.
  [[nodiscard]] std::uint64_t count() const {
    return newest_ != nullptr ? newest_->first + size_ : 0;
  }

  /// The newest zones, which are too few for a sieve.
  [[nodiscard]] HWY_INLINE std::span<const Zone> fresh() const {
    const std::uint32_t count = size_ % batch_size;
    return {count > 0 ? newest_->batches[size_ / batch_size] : nullptr, count};
  }

  [[nodiscard]] bool has_older() const {
    return size_ >= batch_size || (size_ > 0 && newest_->older != nullptr);
  }

  /// For each band, the slots that rule out a sixteenth of the zones; null while there are few.
  /// Requires older zones.
  [[nodiscard]] const Vector* common() const {
    return (size_ >= batch_size ? newest_ : newest_->older)->common;
  }

  /// Visits the zones from that number on, as spans, the newest span first.
  template <class Visit>
  HWY_INLINE void since(std::uint64_t number, Visit visit) const {
    std::uint32_t end = size_;
    for (const Block* block = newest_; block != nullptr && block->first + end > number;) {
      const std::uint32_t batch = (end - 1) / batch_size;
      const auto begin = static_cast<std::uint32_t>(
          std::max(block->first + std::uint64_t{batch} * batch_size, number) - block->first);
      visit(std::span<const Zone>(block->batches[batch] + begin % batch_size, end - begin));
      block = begin > 0 ? block : block->older;
      end = begin > 0 ? begin : block_size;
    }
  }

  /// Lists the older zones, the newest first, but for most of those that the slots rule out. The
  /// slots that rule out the most should come first. They follow the first `count` of `found`.
  /// Returns the new count.
  HWY_NOINLINE std::size_t sift(std::span<const Probe> probes, std::vector<const Zone*>& found,
                                std::size_t count) const {
    const Block* block = newest_;
    std::uint32_t batches = size_ / batch_size;
    while (block != nullptr) {
      std::array<Sifting, together> some;
      std::array<Part, together + 2> parts;
      std::size_t size = 0;
      Part* end = parts.data();
      for (; size < together && block != nullptr; block = block->older, batches = Sieve::batches) {
        some[size].block = block;
        end = begin(some[size++], batches, end);
      }
      sift_together({parts.data(), end}, probes);
      for (std::size_t next = 0; next < size; ++next) {
        count = list(some[next], found, count);
      }
    }
    return count;
  }

 private:
  using Block = ZoneBlock;
  static constexpr std::uint32_t batch_size = Sieve::batch_size;
  static constexpr std::uint32_t block_size = Block::capacity;
  static constexpr std::size_t together = 32;

  struct Sifting {
    Sieve::Row::WordArray left;
    const Block* block;
  };

  /// Some batches of a block, which are read together.
  struct Part {
    Sifting* of;
    std::uint32_t first;
    std::uint32_t count;
  };

  /// If another thread may be adding a batch, its word must not be read, so the block has parts.
  HWY_INLINE Part* begin(Sifting& sifting, std::uint32_t batches, Part* next) const {
    Sieve::Row::first_words(batches).to_words(sifting.left.data());
    if (!is_shared_ && batches > 0) {
      batches = batches > 4 ? 8 : 4;
    }
    for (std::uint32_t first = 0; first < batches; first += next++->count) {
      *next = {&sifting, first, std::bit_floor(batches - first)};
    }
    return next;
  }

  /// The parts take turns, so that many rows are on their way from memory at once. A part stops
  /// when so few zones are left that looking at them costs less than more rows would.
  static HWY_INLINE void sift_together(std::span<Part> parts, std::span<const Probe> probes) {
    constexpr std::uint32_t few_in_block = 12;
    constexpr std::size_t slots_in_turn = 24;
    for (std::size_t next = 0; next < probes.size() && !parts.empty(); ++next) {
      const Sieve::Places places(probes[next]);
      const std::size_t turn = parts.size() > 1 ? slots_in_turn : 4 * slots_in_turn;
      for (std::size_t first = 0; first < places.size(); first += turn) {
        std::size_t kept = 0;
        for (const Part part : parts) {
          const std::uint32_t left =
              sift_part(part, places, first, std::min(first + turn, places.size()));
          parts[kept] = part;
          kept += Sieve::batches * left > few_in_block * part.count ? 1U : 0U;
        }
        parts = parts.first(kept);
      }
    }
  }

  static HWY_INLINE std::uint32_t sift_part(Part part, const Sieve::Places& places,
                                            std::size_t begin, std::size_t end) {
    const Sieve& sieve = part.of->block->sieve;
    std::uint64_t* const left = part.of->left.data();
    return part.count == 8   ? sieve.sift<8>(places, begin, end, 0, left)
           : part.count == 4 ? sieve.sift<4>(places, begin, end, 0, left)
           : part.count == 2 ? sieve.sift<2>(places, begin, end, part.first, left)
                             : sieve.sift<1>(places, begin, end, part.first, left);
  }

  static HWY_INLINE std::size_t list(const Sifting& sifted, std::vector<const Zone*>& found,
                                     std::size_t count) {
    if (found.size() < count + block_size) {
      found.resize(2 * count + block_size);
    }
    const Zone** next = &found[count];
    for (std::uint64_t used = Sieve::Row::from_words(sifted.left.data()).used_words(); used != 0;) {
      const std::size_t batch = take_highest_bit(used);
      const Zone* const zones = sifted.block->batches[batch];
      for (std::uint64_t bits = sifted.left[batch]; bits != 0;) {
        *next = zones + take_highest_bit(bits);
        hwy::Prefetch(*next++);
      }
    }
    return static_cast<std::size_t>(next - found.data());
  }

  static HWY_INLINE std::size_t take_highest_bit(std::uint64_t& bits) {
    const std::size_t bit = highest_bit(bits);
    bits ^= std::uint64_t{1} << bit;
    return bit;
  }

  const Block* newest_;
  std::uint32_t size_;
  bool is_shared_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
