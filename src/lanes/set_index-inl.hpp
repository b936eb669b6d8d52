#if defined(FLOODIT_LANES_SET_INDEX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_SET_INDEX_INL
#undef FLOODIT_LANES_SET_INDEX_INL
#else
#define FLOODIT_LANES_SET_INDEX_INL
#endif

#include <algorithm>
#include <atomic>
#include <mutex>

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
/// slicing, lie in groups. Blocks never change, so only the groups need a lock.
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
    group(number % block_size / Group::size).put(number % Group::size, set);
    regions_in_use_ |= set;
    size_.store(number + 1, std::memory_order_release);
  }

  /// Calls `accept(number)` for each set disjoint from `query`, newest first, until it returns
  /// true. Returns whether it did.
  template <class Accept>
  [[nodiscard]] HWY_INLINE bool find_disjoint(const Set& query, Accept accept) {
    Set relevant;
    std::size_t blocks = 0;
    {
      const auto lock = lock_if_shared();
      relevant = query & regions_in_use_;
      blocks = blocks_.size();
      if (find_in_groups(Probe<Set>(relevant), accept)) {
        return true;
      }
    }
    return blocks > 0 && find_in_blocks(relevant, blocks, accept);
  }

  /// Drops the older half of the blocks, or with none everything, and renumbers the rest. Returns
  /// how many sets went. No other thread may be using the index.
  HWY_NOINLINE std::size_t forget_oldest() {
    const std::size_t blocks = (blocks_.size() + 1) / 2;
    const std::size_t sets = blocks > 0 ? blocks * block_size : size();
    blocks_.drop_first(blocks);
    shelves_.drop_first(blocks > 0 ? 0 : shelves_.size());
    size_ -= sets;
    return sets;
  }

 private:
  using Group = SetGroup<Set>;
  static constexpr std::size_t block_size = Tile::sets;
  static constexpr std::size_t shelf_groups = Set::is_wide ? 2 : 8;
  static constexpr std::size_t shelf_size = shelf_groups * Group::size;
  static constexpr std::size_t rows_between_checks = 8;

  /// The groups that are allocated, and searched, together.
  using Shelf = std::array<Group, shelf_groups>;
  using Row = Tile::Row;
  /// The extra row stays empty, to pad queries with.
  using Block = std::array<Row, Set::capacity + 1>;

  std::unique_lock<std::mutex> lock_if_shared() {
    return shared_ ? std::unique_lock(mutex_) : std::unique_lock<std::mutex>();
  }

  Group& group(std::size_t number) {
    return shelves_.at<Shelf>(number / shelf_groups)[number % shelf_groups];
  }

  [[nodiscard]] std::size_t unsliced() const { return size() - blocks_.size() * block_size; }

  HWY_NOINLINE void open_shelf() {
    if (unsliced() == block_size) {
      slice_groups();
    } else if (unsliced() == shelves_.size() * shelf_size) {
      new (shelves_.add<Shelf>()) Shelf;
    }
  }

  void slice_groups() {
    Block& block = *new (blocks_.add<Block>()) Block;
    for (std::size_t word = 0; word < Set::word_count; ++word) {
      Tile tile;
      for (std::size_t set = 0; set < block_size; ++set) {
        tile.word_of_set(set) = group(set / Group::size).word(set % Group::size, word);
      }
      tile.transpose();
      for (std::size_t bit = 0; bit < 64; ++bit) {
        block[64 * word + bit] = tile.row(bit);
      }
    }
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
      if (offer(found & (~std::uint64_t{0} >> (64 - (end - begin))),
                blocks_.size() * block_size + begin, accept)) {
        return true;
      }
      end = begin;
    }
    return false;
  }

  template <class Accept>
  HWY_NOINLINE bool find_in_blocks(const Set& query, std::size_t blocks, Accept& accept) const {
    // The farthest regions are in the most sets, so they go first.
    std::array<std::uint16_t, rows_between_checks + Set::capacity> regions;
    std::fill_n(regions.begin(), rows_between_checks, Set::capacity);
    std::size_t end = rows_between_checks;
    query.for_each(
        [&](std::size_t region) { regions[end++] = static_cast<std::uint16_t>(region); });

    const Row all = Row::full();
    for (std::size_t block = blocks; block-- > 0;) {
      const Row* rows = blocks_.at<Block>(block).data();
      Row left = all;
      for (std::size_t next = end; next > rows_between_checks && !left.empty();) {
        Row ruled_out;
        for (std::size_t i = 0; i < rows_between_checks; ++i) {
          ruled_out |= rows[regions[--next]];
        }
        left -= ruled_out;
      }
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
  bool shared_ = false;
  std::mutex mutex_;
  SlabList blocks_;
  SlabList shelves_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
