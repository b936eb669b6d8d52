#if defined(FLOODIT_SEARCH_CORE_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CORE_RULES_INL
#undef FLOODIT_SEARCH_CORE_RULES_INL
#else
#define FLOODIT_SEARCH_CORE_RULES_INL
#endif

#include <algorithm>
#include <span>

#include "search/exact/core_store-inl.hpp"
#include "search/exact/proof_log.hpp"
#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The three ways to derive a core, each from a state that has just failed. Every core lies
/// within that state's untouched regions, so it refutes the state.
///
/// Every core is also *sealed*: each colour in its halo has a region in the core. While a sealed
/// core is untouched no such colour can be finished, so finishing moves never touch it, and the
/// arguments below need only consider the other moves.
template <class Set>
class CoreRules {
 public:
  /// `log` may be null.
  CoreRules(const Rules<Set>& rules, const Tail& tail, ProofLog* log)
      : rules_(rules), tail_(tail), log_(log) {}

  /// Level 0: with no moves left, any untouched region stays so.
  [[nodiscard]] HWY_INLINE Core<Set> without_moves(const State<Set>& state) {
    const std::size_t farthest = state.untouched.last();
    note_region(farthest);
    return seal({Set::of(farthest), Set::of(farthest) | rules_.neighbors(farthest)}, state);
  }

  /// A core's halo is a core one level up: while the halo is untouched, no move can touch the
  /// core. Requires that a blind step from `state` leaves `after` untouched.
  [[nodiscard]] HWY_INLINE Core<Set> before_blind_step(const Core<Set>& after,
                                                       const State<Set>& state) {
    derivation_.fallback = after.id;
    return seal({after.halo, after.halo | rules_.neighbors(after.halo - after.regions)}, state);
  }

  /// Playing a colour cannot touch a core if the core and that colour's part of its halo are
  /// untouched. The union of such a set for every colour is thus a core one level up.
  ///
  /// `candidates` are untouched in `state`. For each colour in `gaining`, one of them must stay
  /// so after it is played; the other colours touch nothing in `state`, so any will do for them.
  [[nodiscard]] HWY_INLINE Core<Set> before_every_move(std::span<Core<Set>* const> candidates,
                                                       std::span<const Color> gaining,
                                                       const State<Set>& state, std::uint64_t now) {
    Core<Set> core;
    Set with_known_halo;
    const auto guard_against = [&](const Set& playable, const Set& played) HWY_ATTR {
      Core<Set>& chosen = *candidates[cheapest(candidates, playable, played, core.regions)];
      chosen.last_used = now;
      core.regions |= chosen.regions | (chosen.halo & playable);
      core.halo |= chosen.halo;
      with_known_halo |= chosen.regions;
      derivation_.fallback = chosen.id;
    };
    Set of_other_colors = rules_.all();
    for (const Color color : gaining) {
      guard_against(rules_.regions_of(color), state.front & rules_.regions_of(color));
      of_other_colors -= rules_.regions_of(color);
      if (log_ != nullptr) {
        derivation_.by_color.emplace_back(rules_.board_color(color), derivation_.fallback);
      }
    }
    if (!of_other_colors.empty()) {
      guard_against(of_other_colors, Set());
    }
    core.halo |= rules_.neighbors(core.regions - with_known_halo);
    return seal(core, state);
  }

 private:
  /// Of the candidates that flooding `played` leaves untouched, the one that adds the fewest
  /// regions. Smaller cores refute more states: this choice halves the search.
  static HWY_INLINE std::size_t cheapest(std::span<Core<Set>* const> candidates,
                                         const Set& playable, const Set& played,
                                         const Set& so_far) {
    std::uint64_t best = ~std::uint64_t{0};
    for (std::size_t number = 0; number < candidates.size(); ++number) {
      const Core<Set>& core = *candidates[number];
      const std::uint64_t unfit = core.halo.meets(played) ? 1 : 0;
      const std::uint64_t added = ((core.regions | (core.halo & playable)) - so_far).count();
      best = std::min(best, unfit << 63U | added << 32U | number);
    }
    return static_cast<std::uint32_t>(best);
  }

  /// Adding regions to a core only weakens its claim. The state has an untouched region of each
  /// colour in the halo: otherwise that colour would have been finished, and touched the core.
  [[nodiscard]] HWY_NOINLINE Core<Set> seal(Core<Set> core, const State<Set>& state) {
    for (bool grew = true; grew;) {
      grew = false;
      for (Color color = 0; color < rules_.color_count(); ++color) {
        const Set& of_color = rules_.regions_of(color);
        if (!core.regions.meets(of_color) && core.halo.meets(of_color)) {
          const Set choices = state.untouched & of_color;
          const std::size_t added =
              (choices.meets(core.halo) ? choices & core.halo : choices).last();
          core.regions |= Set::of(added);
          core.halo |= Set::of(added) | rules_.neighbors(added);
          note_region(added);
          grew = true;
        }
      }
    }
    if (log_ != nullptr) {
      core.id = log_->add(derivation_);
    }
    return core;
  }

  void note_region(std::size_t place) {
    if (log_ != nullptr) {
      derivation_.regions.push_back(tail_.regions[place]);
    }
  }

  const Rules<Set>& rules_;
  const Tail& tail_;
  ProofLog* log_;
  Derivation derivation_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
