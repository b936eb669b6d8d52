#if defined(FLOODIT_LANES_SET_INDEX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_SET_INDEX_INL
#undef FLOODIT_LANES_SET_INDEX_INL
#else
#define FLOODIT_LANES_SET_INDEX_INL
#endif

#include <algorithm>
#include <atomic>
#include <mutex>

#include "lanes/eager_lock.hpp"
#include "lanes/set_group-inl.hpp"
#include "lanes/slabs.hpp"
#include "lanes/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A growing list of sets that answers: which of them share no region with this one?
///
/// Older sets are bit-sliced into blocks of 512: row r of a block has bit i set if the block's
/// set i has region r. ORing the rows of the query's regions rules out up to 512 sets a step,
/// and most blocks are wholly ruled out after a few rows. The newest sets, too few to be worth
/// slicing, lie in groups. A full block never changes, so only the rest needs a lock.
template <class Set>
class SetIndex {
 public:
  explicit SetIndex(Slabs& slabs) : blocks_(slabs), shelves_(slabs) {}

  /// Lets many threads add and find from now on.
  void share() { shared_ = true; }

  [[nodiscard]] std::size_t size() const { return size_.load(std::memory_order_acquire); }
  /// No other thread may be adding.
  [[nodiscard]] std::size_t bytes() const { return blocks_.bytes() + shelves_.bytes(); }

  /// Calls `prepare(number)` before any thread can find the set.
  template <class Prepare>
  HWY_INLINE void add(const Set& set, Prepare prepare) {
    const auto lock = lock_if_shared();
    const std::size_t number = size();
    prepare(number);
    if (number % shelf_size == 0) {
      open_shelf();
    }
    group(unsliced() / Group::size).put(number % Group::size, set);
    regions_in_use_ |= set;
    size_.store(number + 1, std::memory_order_release);
  }

  /// Calls `accept(number)` for each set disjoint from `query`, newest first, until it returns
  /// true. Returns whether it did.
  template <class Accept>
  [[nodiscard]] HWY_INLINE bool find_disjoint(const Set& query, Accept accept) {
    auto lock = lock_if_shared();
    const Set relevant = query & regions_in_use_;
    return find_in_groups(Probe<Set>(relevant), accept) ||
           (sliced_ > 0 && find_in_blocks(relevant, lock, accept));
  }

  /// Drops the older half of the full blocks, or with none everything, and renumbers the rest.
  /// Returns how many sets went. No other thread may be using the index.
  HWY_NOINLINE std::size_t forget_oldest() {
    const std::size_t blocks = (sliced_ / block_size + 1) / 2;
    const std::size_t sets = blocks > 0 ? blocks * block_size : size();
    blocks_.drop_first(blocks > 0 ? blocks : blocks_.size());
    shelves_.drop_first(blocks > 0 ? 0 : shelves_.size());
    sliced_ -= std::min(sliced_, sets);
    size_ -= sets;
    return sets;
  }

 private:
  using Group = SetGroup<Set>;
  static constexpr std::size_t block_size = 512;
  /// So many sets are sliced at once. Groups of narrow sets are as quick as a part of a block.
  static constexpr std::size_t slice_size = Set::is_wide ? 64 : block_size;
  static constexpr std::size_t shelf_groups = Set::is_wide ? 2 : 8;
  static constexpr std::size_t shelf_size = shelf_groups * Group::size;
  static constexpr std::size_t rows_between_checks = 8;

  /// The groups that are allocated, and searched, together.
  using Shelf = std::array<Group, shelf_groups>;
  using Row = RegionSet<block_size / 64>;
  /// The extra row stays empty, to pad queries with.
  using Block = std::array<Row::WordArray, Set::capacity + 1>;

  std::unique_lock<std::mutex> lock_if_shared() {
    return shared_ ? lock_eagerly(mutex_) : std::unique_lock<std::mutex>();
  }

  Group& group(std::size_t number) {
    return shelves_.at<Shelf>(number / shelf_groups)[number % shelf_groups];
  }

  [[nodiscard]] std::size_t unsliced() const { return size() - sliced_; }

  HWY_NOINLINE void open_shelf() {
    if (unsliced() == slice_size) {
      slice_groups();
    } else if (unsliced() == shelves_.size() * shelf_size) {
      new (shelves_.add<Shelf>()) Shelf;
    }
  }

  /// Each of a tile's matrices takes one word from each of a batch of 64 sets.
  void slice_groups() {
    if (sliced_ % block_size == 0) {
      new (blocks_.add<Block>()) Block{};
    }
    auto& block = blocks_.at<Block>(sliced_ / block_size);
    constexpr std::size_t batches = slice_size / 64;
    constexpr std::size_t words_per_tile = Tile::matrices / batches;
    const std::size_t first_batch = sliced_ % block_size / 64;
    for (std::size_t first = 0; first < Set::word_count; first += words_per_tile) {
      Tile tile;
      for (std::size_t set = 0; set < slice_size; ++set) {
        const Group& source = group(set / Group::size);
        for (std::size_t word = 0; word < words_per_tile; ++word) {
          tile.line(word * batches + set / 64, set % 64) =
              source.word(set % Group::size, first + word);
        }
      }
      tile.transpose();
      for (std::size_t word = 0; word < words_per_tile; ++word) {
        for (std::size_t bit = 0; bit < 64; ++bit) {
          std::copy_n(&tile.line(word * batches, bit), batches,
                      &block[64 * (first + word) + bit][first_batch]);
        }
      }
    }
    sliced_ += slice_size;
  }

  template <class Accept>
  HWY_INLINE bool find_in_groups(const Probe<Set>& query, Accept& accept) {
    // Up to 64 answers are gathered before any is looked at: branches cost more than tests.
    for (std::size_t end = unsliced(); end > 0;) {
      const std::size_t begin = (end - 1) / 64 * 64;
      std::uint64_t found = 0;
      for (std::size_t first = begin; first < end; first += shelf_size) {
        const Shelf& shelf = shelves_.at<Shelf>(first / shelf_size);
        for (std::size_t number = 0; number < shelf_groups; ++number) {
          found |= shelf[number].missing(query) << (first - begin + number * Group::size);
        }
      }
      if (offer(found & (~std::uint64_t{0} >> (64 - (end - begin))), sliced_ + begin, accept)) {
        return true;
      }
      end = begin;
    }
    return false;
  }

  template <class Accept>
  HWY_NOINLINE bool find_in_blocks(const Set& query, std::unique_lock<std::mutex>& lock,
                                   Accept& accept) const {
    // The farthest regions are in the most sets, so they go first.
    std::array<std::uint16_t, rows_between_checks + Set::capacity> regions;
    std::fill_n(regions.begin(), rows_between_checks, Set::capacity);
    std::size_t end = rows_between_checks;
    query.for_each(
        [&](std::size_t region) { regions[end++] = static_cast<std::uint16_t>(region); });

    Row filled = Row::first_words((sliced_ - 1) % block_size / 64 + 1);
    for (std::size_t block = blocks_.size(); block-- > 0; filled = Row::full()) {
      const Block& rows = blocks_.at<Block>(block);
      Row left = filled;
      for (std::size_t next = end; next > rows_between_checks && !left.empty();) {
        Row ruled_out;
        for (std::size_t i = 0; i < rows_between_checks; ++i) {
          ruled_out |= Row::from_words(rows[regions[--next]].data());
        }
        left -= ruled_out;
      }
      // Only the newest block can still be growing.
      lock = {};
      const auto words = left.words();
      for (std::uint64_t used = left.used_words(); used != 0;) {
        const std::size_t word = take_highest_bit(used);
        if (offer(words[word], block * block_size + 64 * word, accept)) {
          return true;
        }
      }
    }
    return false;
  }

  static HWY_INLINE std::size_t take_highest_bit(std::uint64_t& bits) {
    const std::size_t bit = highest_bit(bits);
    bits ^= std::uint64_t{1} << bit;
    return bit;
  }

  template <class Accept>
  static HWY_INLINE bool offer(std::uint64_t found, std::size_t first, Accept& accept) {
    while (found != 0) {
      if (accept(first + take_highest_bit(found))) {
        return true;
      }
    }
    return false;
  }

  Set regions_in_use_;
  std::atomic<std::size_t> size_ = 0;
  std::size_t sliced_ = 0;
  bool shared_ = false;
  std::mutex mutex_;
  SlabList blocks_;
  SlabList shelves_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
