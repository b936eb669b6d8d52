#if defined(FLOODIT_SEARCH_CORE_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CORE_RULES_INL
#undef FLOODIT_SEARCH_CORE_RULES_INL
#else
#define FLOODIT_SEARCH_CORE_RULES_INL
#endif

#include <algorithm>
#include <span>

#include "search/exact/choices-inl.hpp"
#include "search/exact/proof_log.hpp"
#include "search/exact/rules-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The three ways to derive a core, each from a state that has just failed. Every core lies
/// within that state's untouched regions, so it refutes the state.
///
/// Every core is also *sealed*: each colour in its halo has a region in the core. While a sealed
/// core is untouched no such colour can be finished, so finishing moves never touch it, and the
/// arguments below need only consider the other moves. A goal is finished only once everything is
/// touched, so its colour is left out of this.
template <class Set>
class CoreRules {
 public:
  /// `log` may be null.
  CoreRules(const Rules<Set>& rules, const Tail& tail, ProofLog* log)
      : rules_(rules), tail_(tail), log_(log), chosen_(rules.color_count()) {}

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
  /// Requires that every move is closed. The colours that are not on the front flood nothing in
  /// `state`, so any candidate will do for them.
  [[nodiscard]] HWY_INLINE Core<Set> before_every_move(const Choices<Set>& choices,
                                                       const State<Set>& state) {
    Core<Set> core;
    Set with_known_halo;
    const std::size_t window = window_at(state.front);
    // Smaller cores refute more states: choosing by this cost halves the search.
    // Shrinking the core further saves few, and reusing another move's core costs 8 to 20% more.
    const auto regions_added = [&](const Set& playable) HWY_ATTR {
      return [&, playable = near(playable, window),
              so_far = near(core.regions, window)](const Core<Set>& after) HWY_ATTR {
        return ((near(after.regions, window) | (near(after.halo, window) & playable)) - so_far)
            .count();
      };
    };
    const auto guard = [&](const Core<Set>& after, const Set& playable) HWY_ATTR {
      core.regions |= after.regions | (after.halo & playable);
      core.halo |= after.halo;
      with_known_halo |= after.regions;
      derivation_.fallback = after.id;
    };
    Set of_other_colors = rules_.all();
    std::size_t count = 0;
    for (const Color color : choices.moves()) {
      const Set& playable = rules_.regions_of(color);
      chosen_[count] = &choices.cheapest(color, regions_added(playable));
      guard(*chosen_[count++], playable);
      of_other_colors -= playable;
      if (log_ != nullptr) {
        derivation_.by_color.emplace_back(rules_.board_color(color), derivation_.fallback);
      }
    }
    if (count < rules_.color_count()) {
      const auto cost = regions_added(of_other_colors);
      Cheapest cheapest;
      for (std::size_t place = 0; place < count; ++place) {
        cheapest.offer(place, cost(*chosen_[place]));
      }
      guard(*chosen_[cheapest.number()], of_other_colors);
    }
    core.halo |= rules_.neighbors(core.regions - with_known_halo);
    return seal(core, state);
  }

 private:
  static constexpr std::size_t window_words = std::min<std::size_t>(Set::word_count, 8);

  /// In a wide set, only the words around the front are compared: few states get much farther.
  static HWY_INLINE std::size_t window_at(const Set& front) {
    if constexpr (Set::word_count > window_words) {
      const std::size_t end = highest_bit(front.used_words()) + 1;
      return std::clamp(end, window_words, Set::word_count) - window_words;
    }
    return 0;
  }

  static HWY_INLINE RegionSet<window_words> near(const Set& set, std::size_t window) {
    return set.template window<window_words>(window);
  }

  /// Adding regions to a core only weakens its claim. The state has an untouched region of each
  /// colour in the halo: otherwise that colour would have been finished, and touched the core.
  [[nodiscard]] HWY_NOINLINE Core<Set> seal(Core<Set> core, const State<Set>& state) {
    for (bool grew = true; grew;) {
      grew = false;
      rules_.for_each_color_only_in(core.halo, core.regions, [&](Color color) HWY_ATTR {
        const Set choices = state.untouched & rules_.regions_of(color);
        const std::size_t added = (choices.meets(core.halo) ? choices & core.halo : choices).last();
        core.regions |= Set::of(added);
        core.halo |= Set::of(added) | rules_.neighbors(added);
        note_region(added);
        grew = true;
      });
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
  std::vector<const Core<Set>*> chosen_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
