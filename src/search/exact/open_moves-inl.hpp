#if defined(FLOODIT_SEARCH_OPEN_MOVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_OPEN_MOVES_INL
#undef FLOODIT_SEARCH_OPEN_MOVES_INL
#else
#define FLOODIT_SEARCH_OPEN_MOVES_INL
#endif

#include <algorithm>
#include <vector>

#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The moves of a state that are still to be tried, in an order that depends on its untouched
/// regions alone.
template <class Form>
class OpenMoves {
 public:
  static constexpr Move none = 0xFFFF;

  explicit OpenMoves(const Rules<Form>& rules)
      : rules_(&rules), groups_(Form::template room<Group, 1>(rules.groups())) {}

  HWY_INLINE void open_all() {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
      groups_[group].open = Rules<Form>::Colors::bits_of(rules_->colors(group));
    }
  }

  /// Takes a bit for each move of the group.
  HWY_INLINE void close(std::size_t group, std::uint32_t moves) { groups_[group].open &= ~moves; }

  [[nodiscard]] HWY_INLINE int count() const {
    int sum = 0;
    for (const Group& group : groups_) {
      sum += std::popcount(group.open);
    }
    return sum;
  }

  /// Those that touch most come first. One that touches nothing new is closed: it leaves the state
  /// as it is, so no shortest answer needs it.
  HWY_NOINLINE void rank(const State& state, Vector* scratch) {
    for (std::size_t number = 0; number < groups_.size(); ++number) {
      Group& group = groups_[number];
      for (std::uint32_t left = group.open; left != 0; left &= left - 1) {
        const Move move = Rules<Form>::move_of(number, left);
        const std::uint32_t gain = rules_->gain(state, move, scratch);
        group.gains[move % lanes] = gain;
        group.open &= ~(std::uint32_t{gain == 0} << move % lanes);
      }
    }
  }

  /// The first open move, or the first that comes after another. It may be `none`.
  [[nodiscard]] HWY_INLINE Move next(Move after = none) const {
    const std::uint32_t limit = after == none ? ~0U : key_of(after);
    std::uint32_t best = 0;
    for (std::uint32_t group = 0; group < groups_.size(); ++group) {
      for (std::uint32_t left = groups_[group].open; left != 0; left &= left - 1) {
        const std::uint32_t key = key_of(Rules<Form>::move_of(group, left));
        best = std::max(best, key < limit ? key : 0);
      }
    }
    return none - (best & none);
  }

  /// Gives up that move, and those that come after it.
  HWY_NOINLINE void keep_before(Move move) {
    for (; move != none; move = next(move)) {
      close(move / lanes, 1U << move % lanes);
    }
  }

 private:
  static constexpr std::uint32_t lanes = Rules<Form>::Colors::count;

  struct Group {
    std::array<std::uint32_t, lanes> gains;
    std::uint32_t open;
  };

  [[nodiscard]] std::uint32_t key_of(Move move) const {
    return groups_[Form::is_wide ? move / lanes : 0].gains[move % lanes] << 16U | (none - move);
  }

  const Rules<Form>* rules_;
  typename Form::template Room<Group, 1> groups_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
