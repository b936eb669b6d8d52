#if defined(FLOODIT_SEARCH_CORE_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_CORE_RULES_INL
#undef FLOODIT_SEARCH_CORE_RULES_INL
#else
#define FLOODIT_SEARCH_CORE_RULES_INL
#endif

#include <algorithm>
#include <span>

#include "search/exact/picker-inl.hpp"
#include "search/exact/proof_log.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The three ways to derive a core, each from a state that has just failed. Every core lies
/// within that state's untouched regions, so it refutes the state. It holds until the next call.
///
/// Every core is also *sealed*: each colour in its rim has a region in the core. While a sealed
/// core is untouched no such colour can be finished, so finishing moves never touch it, and the
/// arguments below need only consider the other moves. A goal is finished only once everything is
/// touched, so its colour is left out of this.
template <class Form>
class CoreRules {
 public:
  /// `log` may be null.
  CoreRules(const Rules<Form>& rules, Knowledge& known, ProofLog* log)
      : rules_(rules),
        known_(known),
        log_(log),
        core_(Form::template room<Band>(rules.room())),
        added_(Form::template room<Vector>(rules.room())),
        picker_(rules) {}

  /// Level 0: with no moves left, any untouched region stays so.
  [[nodiscard]] HWY_INLINE Core without_moves(const State& state) {
    begin(state);
    Region farthest = 0;
    for (std::uint32_t band = 0; band < whole(state).end; ++band) {
      Colors::lowest(state.bands[band].regions).for_each([&](std::size_t bit) {
        farthest =
            std::max(farthest, rules_.layout().region_at[std::size_t{band} * band_bits + bit]);
      });
    }
    const std::uint32_t slot = rules_.layout().slot_of[farthest];
    added_[slot / band_bits].insert(slot % band_bits);
    note_added(state);
    return seal(state);
  }

  /// A core with its rim is a core one level up: while both are untouched, no move can touch the
  /// core. Requires that a blind step from `state` leaves `after` untouched.
  [[nodiscard]] HWY_INLINE Core before_blind_step(const Core& after, const State& state) {
    begin(state);
    for (std::uint32_t band = 0; band < Form::size(after); ++band) {
      core_[band].regions = after.bands()[band].regions;
      added_[band] = after.bands()[band].rim;
    }
    derivation_.fallback = after.id();
    return seal(state);
  }

  /// Playing a colour cannot touch a core if the core and that colour's part of its rim are
  /// untouched. The union of such a set for every colour is thus a core one level up.
  ///
  /// Requires that every move is closed.
  [[nodiscard]] HWY_INLINE Core before_every_move(const Choices<Form>& choices,
                                                  const State& state) {
    begin(state);
    picker_.pick(
        choices, state,
        [&](const Core& after, std::size_t group, const Vector& lanes)
            HWY_ATTR { guard(after, group, lanes); },
        added_.data());
    return seal(state);
  }

 private:
  using Colors = typename Rules<Form>::Colors;

  static HWY_INLINE Bands whole(const State& state) { return Rules<Form>::whole(state); }

  HWY_INLINE void begin(const State& state) {
    for (std::uint32_t band = 0; band < whole(state).end + NeighborTable<Form>::padding; ++band) {
      core_[band] = {Vector::none(), Vector::none()};
      added_[band] = Vector::none();
    }
  }

  /// Takes a candidate for some moves of a group.
  HWY_INLINE void guard(const Core& after, std::size_t group, const Vector& lanes) {
    for (std::uint32_t band = 0; band < Form::size(after); ++band) {
      core_[band].regions |= after.bands()[band].regions;
      core_[band].rim |= after.bands()[band].rim;
      added_[band] |= after.bands()[band].regions;
    }
    const Bands bands = rules_.in_group(group, {0, Form::size(after)});
    for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
      added_[band] |= after.bands()[band].rim & lanes;
    }
    if constexpr (Form::is_wide) {
      known_.credit(after);
    }
    if (log_ != nullptr) {
      note_choice(after.id(), group, Colors::bits_of(lanes));
    }
  }

  /// Takes in the regions added, and then more until the core is sealed.
  [[nodiscard]] HWY_NOINLINE Core seal(const State& state) {
    std::uint32_t size = whole(state).end;
    do {
      Bands fresh = Form::range({size, 0});
      for (std::uint32_t band = 0; band < size; ++band) {
        added_[band] -= core_[band].regions;
        core_[band].regions |= added_[band];
        if (Form::is_wide && !added_[band].empty()) {
          fresh.include({band, band + 1});
        }
      }
      rules_.neighbors().template around<3>(
          fresh, rules_.words(),
          [&](std::uint32_t band, std::uint32_t word) HWY_ATTR { return added_[band].word(word); },
          size, [&](std::uint32_t at, const Vector& beside) HWY_ATTR { core_[at].rim |= beside; });
      for (std::uint32_t band = 0; band < size; ++band) {
        core_[band].rim -= core_[band].regions;
      }
    } while (add_missing_colors(state));
    while (Form::is_wide && (core_[size - 1].regions | core_[size - 1].rim).empty()) {
      --size;
    }
    std::uint32_t weight = 0;
    for (std::uint32_t band = 0; band < size; ++band) {
      weight += core_[band].regions.count();
    }
    return {core_.data(), size, weight, log_ != nullptr ? log_->add(derivation_) : 0};
  }

  /// Adds the farthest untouched region of each colour that only the rim has, from the rim if it
  /// can. Adding regions to a core only weakens its claim. The state has such a region: otherwise
  /// that colour would have been finished, and touched the core. Returns whether any was missing.
  HWY_INLINE bool add_missing_colors(const State& state) {
    bool grew = false;
    for (std::size_t group = 0; group < rules_.groups(); ++group) {
      const Bands bands = rules_.in_group(group, whole(state));
      Band any = {Vector::none(), Vector::none()};
      for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
        any = {any.regions | core_[band].regions, any.rim | core_[band].rim};
        added_[band] = Vector::none();
      }
      Vector missing = Colors::vacant(any.regions) & rules_.finishing(group);
      if (!missing.meets(any.rim)) {
        continue;
      }
      grew = true;
      missing -= Colors::vacant(any.rim);
      for (const bool from_rim : {true, false}) {
        for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
          const Vector choices =
              state.bands[band].regions & (from_rim ? core_[band].rim & missing : missing);
          added_[band] |= Colors::lowest(choices);
          missing = missing & Colors::vacant(choices);
        }
      }
    }
    if (grew) {
      note_added(state);
    }
    return grew;
  }

  HWY_INLINE void note_added(const State& state) {
    for (std::uint32_t band = 0; log_ != nullptr && band < whole(state).end; ++band) {
      added_[band].for_each([&](std::size_t bit) {
        derivation_.regions.push_back(
            rules_.layout().region_at[std::size_t{band} * band_bits + bit]);
      });
    }
  }

  /// A move may be given its core again.
  HWY_NOINLINE void note_choice(CoreId core, std::size_t group, std::uint32_t lanes) {
    const std::vector<Color>& colors = rules_.layout().colors;
    derivation_.fallback = core;
    derivation_.by_color.resize(colors.size());
    for (; lanes != 0; lanes &= lanes - 1) {
      const Move move = Rules<Form>::move_of(group, lanes);
      derivation_.by_color[move] = {colors[move], core};
    }
  }

  const Rules<Form>& rules_;
  Knowledge& known_;
  ProofLog* log_;
  Derivation derivation_;
  /// The core so far, and regions whose neighbours its rim may still lack.
  typename Form::template Room<Band> core_;
  typename Form::template Room<Vector> added_;
  Picker<Form> picker_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
