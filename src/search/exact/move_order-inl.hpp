#if defined(FLOODIT_SEARCH_MOVE_ORDER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_MOVE_ORDER_INL
#undef FLOODIT_SEARCH_MOVE_ORDER_INL
#else
#define FLOODIT_SEARCH_MOVE_ORDER_INL
#endif

#include <algorithm>
#include <vector>

#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Lists the moves worth trying, in an order that depends on the untouched set alone.
template <class Set>
class MoveOrder {
 public:
  explicit MoveOrder(const Rules<Set>& rules)
      : rules_(rules), reached_(rules.color_count()), keys_(rules.color_count()) {}

  /// The colours that touch something new, those that touch most first. Any other colour
  /// leaves the state as it is, so no shortest answer needs it.
  HWY_INLINE void list(const State<Set>& state, std::vector<Color>& moves) {
    state.front.for_each([&](std::size_t region) HWY_ATTR {
      reached_[rules_.color_of(region)] |= rules_.neighbors(region);
    });
    std::size_t count = 0;
    for (Color color = 0; color < rules_.color_count(); ++color) {
      const std::uint32_t gained = (reached_[color] & state.untouched).count();
      reached_[color] = Set();
      keys_[count] = gained << color_bits | (color_mask - color);
      count += gained > 0 ? 1 : 0;
    }
    // Counting the larger keys has no branch to mispredict, which beats sorting a few.
    moves.resize(count);
    for (std::size_t key = 0; key < count; ++key) {
      std::uint32_t rank = 0;
      for (std::size_t other = 0; other < count; ++other) {
        rank += keys_[other] > keys_[key] ? 1U : 0U;
      }
      moves[rank] = color_mask - (keys_[key] & color_mask);
    }
  }

 private:
  static constexpr std::uint32_t color_bits = 16;
  static constexpr std::uint32_t color_mask = (1U << color_bits) - 1;

  const Rules<Set>& rules_;
  std::vector<Set> reached_;
  std::vector<std::uint32_t> keys_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
