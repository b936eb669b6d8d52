#if defined(FLOODIT_SEARCH_MOVE_ORDER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_MOVE_ORDER_INL
#undef FLOODIT_SEARCH_MOVE_ORDER_INL
#else
#define FLOODIT_SEARCH_MOVE_ORDER_INL
#endif

#include <span>
#include <vector>

#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Puts moves in an order that depends on the untouched set alone.
template <class Set>
class MoveOrder {
 public:
  explicit MoveOrder(const Rules<Set>& rules)
      : rules_(rules), reached_(rules.color_count(), Set()), keys_(rules.color_count()) {}

  /// Those that touch most come first. Returns how many touch something new: any other leaves
  /// the state as it is, so no shortest answer needs it.
  HWY_NOINLINE std::size_t sort(const State<Set>& state, std::span<Color> moves) {
    Set playable;
    for (const Color color : moves) {
      playable |= rules_.regions_of(color);
    }
    (state.front & playable).for_each([&](std::size_t region) HWY_ATTR {
      reached_[rules_.color_of(region)] |= rules_.neighbors(region);
    });
    const std::size_t count = moves.size();
    std::size_t gaining = 0;
    for (std::size_t key = 0; key < count; ++key) {
      const Color color = moves[key];
      const std::uint32_t gained = (reached_[color] & state.untouched).count();
      reached_[color] = Set();
      keys_[key] = gained << color_bits | (color_mask - color);
      gaining += gained > 0 ? 1 : 0;
    }
    // Counting the larger keys has no branch to mispredict, which beats sorting a few.
    for (std::size_t key = 0; key < count; ++key) {
      std::uint32_t rank = 0;
      for (std::size_t other = 0; other < count; ++other) {
        rank += keys_[other] > keys_[key] ? 1U : 0U;
      }
      moves[rank] = color_mask - (keys_[key] & color_mask);
    }
    return gaining;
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
