#if defined(FLOODIT_LANES_SET_INDEX_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_SET_INDEX_INL
#undef FLOODIT_LANES_SET_INDEX_INL
#else
#define FLOODIT_LANES_SET_INDEX_INL
#endif

#include <algorithm>
#include <vector>

#include "lanes/region_set-inl.hpp"
#include "lanes/slabs.hpp"
#include "lanes/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A growing list of sets that answers: which of them share no region with this one?
///
/// Older sets are bit-sliced into blocks of 512: row r of a block has bit i set if the block's
/// set i has region r. ORing the rows of the query's regions rules out up to 512 sets a step,
/// and most blocks are wholly ruled out after a few rows. The newest sets, too few to be worth
/// slicing, lie in groups of 8 with the same word of each side by side.
template <class Set>
class SetIndex {
 public:
  explicit SetIndex(Slabs& slabs) : blocks_(slabs) {}

  HWY_NOINLINE void clear() {
    regions_in_use_ = Set();
    blocks_.keep_first(0);
    groups_ = std::vector<Group>();
    size_ = 0;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] std::size_t bytes() const {
    return groups_.capacity() * sizeof(Group) + blocks_.size() * sizeof(Block);
  }

  void add(const Set& set) {
    if (size_ % group_size == 0) {
      open_group();
    }
    const auto words = set.words();
    for (std::size_t word = 0; word < Set::word_count; ++word) {
      groups_.back().words[word][size_ % group_size] = words[word];
    }
    regions_in_use_ |= set;
    ++size_;
  }

  /// Calls `accept(number)` for each set disjoint from `query`, newest first, until it returns
  /// true. Returns whether it did.
  template <class Accept>
  [[nodiscard]] HWY_INLINE bool find_disjoint(const Set& query, Accept accept) const {
    return find_in_groups(query, accept) || (blocks_.size() > 0 && find_in_blocks(query, accept));
  }

 private:
  static constexpr bool wide = Set::word_count > 4;
  static constexpr std::size_t group_size = 8;
  static constexpr std::size_t block_size = 512;
  static constexpr std::size_t rows_between_checks = 8;

  /// One bit for each set of a block.
  using Row = RegionSet<block_size / 64>;

  struct alignas(64) Group {
    std::array<std::array<std::uint64_t, group_size>, Set::word_count> words;
  };

  struct Block {
    /// The extra row stays empty, to pad queries with.
    std::array<Row, Set::capacity + 1> rows;
  };

  HWY_NOINLINE void open_group() {
    if (groups_.size() * group_size == block_size) {
      slice_groups();
    }
    groups_.reserve(4);
    groups_.emplace_back();
  }

  void slice_groups() {
    auto& block = blocks_.add<Block>();
    for (std::size_t word = 0; word < Set::word_count; ++word) {
      Tile tile;
      for (std::size_t set = 0; set < block_size; ++set) {
        tile.word_of_set(set) = groups_[set / group_size].words[word][set % group_size];
      }
      tile.transpose();
      for (std::size_t bit = 0; bit < 64; ++bit) {
        block.rows[64 * word + bit] = tile.row(bit);
      }
    }
    groups_.clear();
  }

  template <class Accept>
  HWY_INLINE bool find_in_groups(const Set& query, Accept& accept) const {
    const hn::CappedTag<std::uint64_t, group_size> tag;
    const auto words = query.words();
    // In a wide set only the few words around the front can have a region in common.
    const std::uint64_t relevant = (query & regions_in_use_).used_words();
    const std::size_t begin = wide ? static_cast<std::size_t>(std::countr_zero(relevant)) : 0;
    const std::size_t end =
        wide ? static_cast<std::size_t>(std::bit_width(relevant)) : Set::word_count;
    const std::size_t first = blocks_.size() * block_size;
    std::uint64_t filled = (2U << ((size_ + group_size - 1) % group_size)) - 1;
    // Up to 64 answers are gathered before any is looked at: branches cost more than tests.
    for (std::size_t group = groups_.size(); group > 0;) {
      std::uint64_t found = 0;
      do {
        std::uint64_t disjoint = 0;
        --group;
        for (std::size_t lane = 0; lane < group_size; lane += hn::Lanes(tag)) {
          auto common = hn::Zero(tag);
          for (std::size_t word = begin; word < end; ++word) {
            common = hn::OrAnd(common, hn::Load(tag, &groups_[group].words[word][lane]),
                               hn::Set(tag, words[word]));
          }
          disjoint |= mask_bits(tag, hn::Eq(common, hn::Zero(tag))) << lane;
        }
        found = found << group_size | (disjoint & filled);
        filled = (1U << group_size) - 1;
      } while (group % (64 / group_size) != 0);
      if (offer(found, first + group * group_size, accept)) {
        return true;
      }
    }
    return false;
  }

  template <class Accept>
  HWY_NOINLINE bool find_in_blocks(const Set& query, Accept& accept) const {
    // The farthest regions are in the most sets, so they go first.
    std::array<std::uint16_t, rows_between_checks + Set::capacity> regions;
    std::fill_n(regions.begin(), rows_between_checks, Set::capacity);
    std::size_t end = rows_between_checks;
    (query & regions_in_use_).for_each([&](std::size_t region) {
      regions[end++] = static_cast<std::uint16_t>(region);
    });

    const Row all = Row::full();
    for (std::size_t block = blocks_.size(); block-- > 0;) {
      const Row* rows = blocks_.at<Block>(block).rows.data();
      Row left = all;
      for (std::size_t next = end; next > rows_between_checks && !left.empty();) {
        Row ruled_out;
        for (std::size_t i = 0; i < rows_between_checks; ++i) {
          ruled_out |= rows[regions[--next]];
        }
        left -= ruled_out;
      }
      if (left.empty()) {
        continue;
      }
      const auto words = left.words();
      for (std::size_t word = words.size(); word-- > 0;) {
        if (offer(words[word], block * block_size + 64 * word, accept)) {
          return true;
        }
      }
    }
    return false;
  }

  template <class Accept>
  static HWY_INLINE bool offer(std::uint64_t found, std::size_t first, Accept& accept) {
    while (found != 0) {
      const std::size_t bit = highest_bit(found);
      found ^= std::uint64_t{1} << bit;
      if (accept(first + bit)) {
        return true;
      }
    }
    return false;
  }

  Set regions_in_use_;
  SlabList blocks_;
  std::vector<Group> groups_;
  std::size_t size_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
