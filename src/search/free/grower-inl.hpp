#if defined(FLOODIT_SEARCH_FREE_GROWER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_FREE_GROWER_INL
#undef FLOODIT_SEARCH_FREE_GROWER_INL
#else
#define FLOODIT_SEARCH_FREE_GROWER_INL
#endif

#include <functional>

#include "search/free/grower.hpp"
#include "search/free/outlook-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

class VectorGrower final : public Grower {
 public:
  VectorGrower(const Slots& slots, const Blobs& blobs, std::optional<Shade> goal)
      : slots_(slots),
        blobs_(blobs),
        outlook_(slots, goal),
        depth_(slots.count()),
        child_depth_(slots.count()),
        piece_depth_(slots.count()),
        beside_(slots.padded_words()),
        child_(slots.words()),
        edge_slots_(slots.count()),
        members_(slots.count() + rare_members + 4) {}

  HWY_FLATTEN std::span<const std::uint8_t> take(std::uint32_t blob) override {
    parent_ = blob;
    const std::span<const std::uint64_t> set = blobs_.set(blob);
    find_edge(set);
    measure(set, edge_, depth_.data());
    outlook_.set_parent(depth_.data());
    return depth_;
  }

  /// A recolouring that gains nothing is left out: the parent is as large, and cheaper.
  void recolor(int left, Blobs& children) override {
    const std::span<const std::uint64_t> set = blobs_.set(parent_);
    for (Shade shade = 0; shade < slots_.shades(); ++shade) {
      std::size_t count = 0;
      for (std::size_t word = 0; word < child_.size(); ++word) {
        child_[word] = beside_[word] & slots_.of(shade)[word];
      }
      for_each_bit(child_, [&](std::size_t slot) { members_[count++] = static_cast<Slot>(slot); });
      if (count == 0) {
        continue;
      }
      ++tried_;
      for (std::size_t word = 0; word < child_.size(); ++word) {
        child_[word] |= set[word];
      }
      if (!outlook_.has_few_colors(child_.data(), shade, left)) {
        continue;
      }
      least_of_rows(slots_.distances(0), {members_.data(), count}, slots_.count(),
                    child_depth_.data());
      least_of(depth_.data(), child_depth_.data(), slots_.count(), child_depth_.data());
      if (outlook_.is_compact(child_depth_.data(), shade, left)) {
        children.add({parent_, Origin::none, shade}, child_);
      }
    }
  }

  /// A piece must overlap the parent, and only by what its last move gained. If the two overlapped
  /// before that move, they splice into one blob that costs as much as both, and recolouring that
  /// gives all that the join would: see docs/proofs.md. Only the parent's edge need be looked
  /// at, since a piece that reaches outside must cross it.
  HWY_FLATTEN void join(const Pieces& pieces, int left, Blobs& children) override {
    const Ends ends = outlook_.ends();
    const Shade own = blobs_.origin(parent_).shade;
    const bool must_take_a_color = !outlook_.has_few_colors(blobs_.set(parent_).data(), own, left);
    for (std::size_t block = 0; block < pieces.after.blocks(); ++block) {
      ColumnSet partners = sets_with_any(pieces.after.block(block), own_edge_);
      if (must_take_a_color) {
        partners = partners & sets_with_any(pieces.after.block(block), outlook_.deepest());
      }
      if (!pieces.depths_by_slot.empty()) {
        partners =
            partners &
            ends.near_ones(&pieces.depths_by_slot[block * BitColumns::block_size * slots_.count()],
                           left);
      }
      if (partners.empty()) {
        continue;
      }
      partners -= sets_with_any(pieces.before.block(block), edge_);
      partners.for_each([&](std::size_t column) HWY_ATTR {
        const std::size_t number = block * BitColumns::block_size + column;
        const auto piece = static_cast<std::uint32_t>(pieces.range.begin + number);
        const std::uint8_t* depth =
            pieces.depths.empty() ? measure_piece(piece) : &pieces.depths[number * slots_.count()];
        if (ends.are_near(depth, left)) {
          ++tried_;
          if (outlook_.might_pass(depth, own, left)) {
            join_piece(piece, depth, left, children);
          }
        }
      });
    }
  }

  bool is_within_any(std::span<const std::uint64_t> set, const BitColumns& others,
                     std::size_t first, std::span<const Slot> order) override {
    std::size_t count = 0;
    // The first few rule out most blocks, so the order of the rest is not worth its cost.
    for (const auto* slot = order.data();
         slot != order.data() + order.size() && count < rare_members; ++slot) {
      members_[count] = *slot;
      count += has_bit(set, *slot) ? 1U : 0U;
    }
    if (count == rare_members) {
      for_each_bit(set, [&](std::size_t slot) { members_[count++] = static_cast<Slot>(slot); });
    }
    std::fill_n(&members_[count], 3, members_[0]);
    const std::span<const Slot> members(members_.data(), (count + 3) / 4 * 4);
    for (std::size_t block = first / BitColumns::block_size; block < others.blocks(); ++block) {
      if (has_set_with_all(others.block(block), members)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::uint64_t tried() const override { return tried_; }

 private:
  static constexpr std::size_t rare_members = 20;

  /// Four words of the set of a set's neighbours.
  [[nodiscard]] HWY_INLINE RegionSet<4> around(std::span<const std::uint64_t> set,
                                               std::size_t first) const {
    const std::uint64_t* const rows = slots_.beside(0).data() + first;
    const std::size_t stride = slots_.padded_words();
    auto found = RegionSet<4>::none();
    for (std::size_t word = 0; word < set.size(); ++word) {
      const std::uint64_t* const of_word = rows + 64 * word * stride;
      for (std::uint64_t bits = set[word]; bits != 0; bits &= bits - 1) {
        found |= RegionSet<4>::from_words(
            of_word + static_cast<std::size_t>(std::countr_zero(bits)) * stride);
      }
    }
    return found;
  }

  /// A set's distance to every slot. Every path out of it leaves from its edge.
  HWY_INLINE void measure(std::span<const std::uint64_t> set, std::span<const Slot> edge,
                          std::uint8_t* depth) const {
    least_of_rows(slots_.distances(0), edge, slots_.count(), depth);
    clear_members(set.data(), slots_.count(), depth);
  }

  HWY_NOINLINE const std::uint8_t* measure_piece(std::uint32_t piece) {
    std::size_t count = 0;
    for_each_bit(blobs_.set(piece),
                 [&](std::size_t slot) { members_[count++] = static_cast<Slot>(slot); });
    measure(blobs_.set(piece), {members_.data(), count}, piece_depth_.data());
    return piece_depth_.data();
  }

  HWY_INLINE void find_edge(std::span<const std::uint64_t> set) {
    const Shade own = blobs_.origin(parent_).shade;
    using Words = RegionSet<4>;
    const std::size_t stride = beside_.size();
    std::fill(beside_.begin(), beside_.end(), ~std::uint64_t{0});
    std::transform(set.begin(), set.end(), beside_.begin(), std::bit_not());
    std::size_t count = 0;
    for (std::size_t first = 0; first < stride; first += Words::word_count) {
      (Words::from_words(&beside_[first]) & around(set, first)).to_words(&beside_[first]);
    }
    for (std::size_t first = 0; first < set.size(); first += Words::word_count) {
      const Words::WordArray near = around(std::span(beside_).first(set.size()), first).words();
      for (std::size_t word = first; word < std::min(set.size(), first + Words::word_count);
           ++word) {
        const std::uint64_t edge = near[word - first] & set[word];
        for_each_bit({&edge, 1}, [&](std::size_t bit) {
          edge_slots_[count++] = static_cast<Slot>(64 * word + bit);
        });
      }
    }
    edge_ = {edge_slots_.data(), count};
    own_edge_ = {std::lower_bound(edge_.begin(), edge_.end(), slots_.begin(own)),
                 std::lower_bound(edge_.begin(), edge_.end(), slots_.end(own))};
  }

  HWY_NOINLINE void join_piece(std::uint32_t piece, const std::uint8_t* depth, int left,
                               Blobs& children) {
    const std::uint64_t* first = blobs_.set(parent_).data();
    const std::uint64_t* second = blobs_.set(piece).data();
    for (std::size_t word = 0; word < child_.size(); ++word) {
      child_[word] = first[word] | second[word];
    }
    const Shade shade = blobs_.origin(parent_).shade;
    if (!outlook_.has_few_colors(child_.data(), shade, left)) {
      return;
    }
    least_of(depth_.data(), depth, slots_.count(), child_depth_.data());
    if (outlook_.is_compact(child_depth_.data(), shade, left)) {
      children.add({parent_, piece, shade}, child_);
    }
  }

  const Slots& slots_;
  const Blobs& blobs_;
  Outlook outlook_;
  std::uint32_t parent_ = 0;
  std::vector<std::uint8_t> depth_;
  std::vector<std::uint8_t> child_depth_;
  std::vector<std::uint8_t> piece_depth_;
  /// The parent's neighbours.
  std::vector<std::uint64_t> beside_;
  std::vector<std::uint64_t> child_;
  /// The parent's regions that have a neighbour outside it, and those that began in its colour.
  std::span<const Slot> edge_;
  std::span<const Slot> own_edge_;
  std::vector<Slot> edge_slots_;
  std::vector<Slot> members_;
  std::uint64_t tried_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
