#if defined(FLOODIT_SEARCH_FREE_GROWER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_FREE_GROWER_INL
#undef FLOODIT_SEARCH_FREE_GROWER_INL
#else
#define FLOODIT_SEARCH_FREE_GROWER_INL
#endif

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
        beside_(slots.words()),
        child_(slots.words()),
        edge_slots_(slots.count()),
        members_(slots.count() + 4) {}

  std::span<const std::uint8_t> take(std::uint32_t blob) override {
    parent_ = blob;
    const std::span<const std::uint64_t> set = blobs_.set(blob);
    find_edge(set);
    // Every path out of the parent leaves from its edge.
    std::uint8_t* const depth = depth_.data();
    least_of_rows(slots_.distances(0), edge_, slots_.count(), depth);
    for_each_bit(set, [depth](std::size_t slot) { depth[slot] = 0; });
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
  void join(const Pieces& pieces, int left, Blobs& children) override {
    const Ends ends = outlook_.ends();
    const bool must_take_a_color =
        !outlook_.has_few_colors(blobs_.set(parent_).data(), blobs_.origin(parent_).shade, left);
    for (std::size_t block = 0; block < pieces.after.blocks(); ++block) {
      ColumnSet meeting = sets_with_any(pieces.after.block(block), own_edge_);
      if (must_take_a_color) {
        meeting = meeting & sets_with_any(pieces.after.block(block), outlook_.deepest());
      }
      if (meeting.empty()) {
        continue;
      }
      // Most fail the first cut, so it is made without a branch.
      std::array<std::uint32_t, BitColumns::block_size> near;
      std::size_t count = 0;
      const ColumnSet partners = meeting - sets_with_any(pieces.before.block(block), edge_);
      tried_ += partners.count();
      for_each_bit(partners.words(), [&](std::size_t column) {
        const std::size_t number = block * BitColumns::block_size + column;
        near[count] = static_cast<std::uint32_t>(number);
        count += ends.are_near(&pieces.depths[number * slots_.count()], left) ? 1U : 0U;
      });
      for (std::size_t next = 0; next < count; ++next) {
        join_piece(pieces, near[next], left, children);
      }
    }
  }

  bool is_within_any(std::span<const std::uint64_t> set, const BitColumns& others,
                     std::size_t first, std::span<const Slot> order) override {
    std::size_t count = 0;
    for (const Slot slot : order) {
      members_[count] = slot;
      count += has_bit(set, slot) ? 1U : 0U;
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
  HWY_INLINE void find_edge(std::span<const std::uint64_t> set) {
    const Shade own = blobs_.origin(parent_).shade;
    const std::uint64_t* const rows = slots_.beside(0).data();
    std::fill(beside_.begin(), beside_.end(), 0);
    std::size_t count = 0;
    for_each_bit(set, [&](std::size_t slot) {
      std::uint64_t outside = 0;
      for (std::size_t word = 0; word < set.size(); ++word) {
        const std::uint64_t beside = rows[slot * set.size() + word] & ~set[word];
        beside_[word] |= beside;
        outside |= beside;
      }
      edge_slots_[count] = static_cast<Slot>(slot);
      count += outside != 0 ? 1 : 0;
    });
    edge_ = {edge_slots_.data(), count};
    own_edge_ = {std::lower_bound(edge_.begin(), edge_.end(), slots_.begin(own)),
                 std::lower_bound(edge_.begin(), edge_.end(), slots_.end(own))};
  }

  HWY_INLINE void join_piece(const Pieces& pieces, std::size_t number, int left, Blobs& children) {
    const auto piece = static_cast<std::uint32_t>(pieces.range.begin + number);
    const std::uint64_t* first = blobs_.set(parent_).data();
    const std::uint64_t* second = blobs_.set(piece).data();
    for (std::size_t word = 0; word < child_.size(); ++word) {
      child_[word] = first[word] | second[word];
    }
    const Shade shade = blobs_.origin(parent_).shade;
    if (!outlook_.has_few_colors(child_.data(), shade, left)) {
      return;
    }
    least_of(depth_.data(), &pieces.depths[number * slots_.count()], slots_.count(),
             child_depth_.data());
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
