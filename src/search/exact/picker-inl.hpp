#if defined(FLOODIT_SEARCH_PICKER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_PICKER_INL
#undef FLOODIT_SEARCH_PICKER_INL
#else
#define FLOODIT_SEARCH_PICKER_INL
#endif

#include <algorithm>
#include <span>
#include <vector>

#include "search/exact/choices-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Picks, for every move of a failed state, a candidate that closes it. Any would be right, but
/// smaller cores refute more states, so it tries to add as little as it can to the new core. Each
/// pass over the candidates prices them for all the moves at once, one in each lane.
template <class Form>
class Picker {
 public:
  explicit Picker(const Rules<Form>& rules)
      : rules_(rules), picks_(Form::template room<Pick, 1>(rules.groups())) {}

  /// Calls `take(candidate, group, moves)` until each move has been in one mask. `so_far` has
  /// the regions that the core has from those calls.
  template <class Take>
  HWY_INLINE void pick(const Choices<Form>& choices, const State& state, Take take,
                       const Vector* so_far) {
    const std::span<const Core> candidates = choices.candidates();
    const bool is_small = rules_.layout().bands() <= 2 * rules_.groups();
    // On a small board a state is cheap, and so another pass pays only among many. Measured.
    const std::size_t few = is_small ? 12 : 3;
    const int passes = (candidates.size() > few ? 1 : 0) + (candidates.size() > 2 * few ? 1 : 0);
    price_alone(choices, is_small && passes == 0);
    for (int pass = 0; pass < passes; ++pass) {
      // The move whose best is dearest has the least choice, and the others can lean on its core.
      const Move move = dearest();
      Pick& picked = picks_[move / Colors::count];
      const Vector lane = Rules<Form>::lane_of(move) & picked.undecided;
      const auto number = Colors::numbers(picked.numbers)[move % Colors::count];
      take(candidates[static_cast<std::size_t>(number)], move / Colors::count, lane);
      picked.undecided -= lane;
      price(choices, state, so_far);
    }
    for (std::size_t group = 0; group < rules_.groups(); ++group) {
      const Pick& picked = picks_[group];
      const auto numbers = Colors::numbers(picked.numbers);
      // With narrow sets, taking a candidate again is quicker than a branch.
      for (Move move = 0; !Form::is_wide && move < rules_.layout().colors.size(); ++move) {
        take(candidates[static_cast<std::size_t>(numbers[move])], group,
             Rules<Form>::lane_of(move));
      }
      for (std::uint32_t left = Colors::bits_of(picked.undecided); Form::is_wide && left != 0;) {
        const auto number =
            static_cast<std::size_t>(numbers[static_cast<std::size_t>(std::countr_zero(left))]);
        const Vector lanes = Colors::equal(picked.numbers, Colors::all(number)) & picked.undecided;
        take(candidates[number], group, lanes);
        left &= ~Colors::bits_of(lanes);
      }
    }
  }

 private:
  using Colors = typename Rules<Form>::Colors;

  /// A *key* has a candidate's cost above its place in a run, and is larger for less of either.
  static constexpr int place_bits = Colors::bits == 16 ? 7 : 12;
  static constexpr std::size_t run = std::size_t{1} << unsigned{place_bits};
  static constexpr int dearest_cost = 510;
  static constexpr int largest_size = dearest_cost - 2 * 64;

  /// For each move of a group, the key of the best candidate that closes it, and which that is.
  struct Pick {
    Vector undecided;
    Vector keys;
    Vector numbers;
  };

  /// A tie goes to the oldest, so that like states get like cores. That saves a tenth of them.
  template <class Costs>
  HWY_INLINE void find_cheapest(const Choices<Form>& choices, std::size_t group, Costs costs_of) {
    const std::span<const Core> candidates = choices.candidates();
    const Vector* closed = choices.closed() + group;
    const Vector places = Colors::all(run - 1);
    Vector keys = Vector::none();
    Vector numbers = Vector::none();
    for (std::size_t first = 0; first < candidates.size(); first += run) {
      Vector best = Vector::none();
      Vector if_free = Colors::all((dearest_cost + 2) * run - 1);
      for (const Core& core : candidates.subspan(first, std::min(run, candidates.size() - first))) {
        const Vector own =
            Colors::difference(if_free, Colors::template shifted_up<place_bits>(costs_of(core)));
        best = Colors::larger(best, own & *closed);
        if_free = Colors::difference(if_free, Colors::all(1));
        closed += rules_.groups();
      }
      const Vector stays = Colors::equal(Colors::larger(keys, best - places), keys);
      numbers = (numbers & stays) | ((Colors::all(first) | (places - best)) - stays);
      keys = Colors::larger(keys, best - places);
    }
    picks_[group].keys = keys;
    const Vector& open = picks_[group].undecided;
    picks_[group].numbers = (numbers & open) | (picks_[group].numbers - open);
  }

  /// Regions from the rim are the nearest, and count double.
  static HWY_INLINE Vector cost(const Vector& sizes, const Vector& rim) {
    return Colors::sum(sizes, Colors::template shifted_up<1>(Colors::counts(rim)));
  }

  /// At first a candidate costs its size, which on a large board is counted from near the oldest's.
  HWY_INLINE void price_alone(const Choices<Form>& choices, bool with_rim) {
    const int base = rules_.layout().bands() > 1
                         ? std::max(0, static_cast<int>(choices.candidates().front().weight()) -
                                           largest_size / 2)
                         : 0;
    const auto size_of = [base](const Core& core) HWY_ATTR {
      return Colors::all(static_cast<std::size_t>(
          std::clamp(static_cast<int>(core.weight()) - base, 0, largest_size)));
    };
    for (std::size_t group = 0; group < rules_.groups(); ++group) {
      picks_[group].undecided = rules_.colors(group);
      if (!with_rim) {
        find_cheapest(choices, group, size_of);
        continue;
      }
      find_cheapest(choices, group, [&](const Core& core) HWY_ATTR {
        Vector rim = Vector::none();
        Form::zip(core, rules_.layout().groups[group], core.bands(),
                  [&](const Band& own, const Band& /*same*/) HWY_ATTR { rim |= own.rim; });
        return cost(size_of(core), rim);
      });
    }
  }

  /// Then it costs what it would add. Its bands are ORed together, as a rough count is as good.
  /// Beyond the front, all the candidates are much alike.
  HWY_INLINE void price(const Choices<Form>& choices, const State& state, const Vector* so_far) {
    const bool is_whole = rules_.groups() > 1 || rules_.layout().bands() <= 2;
    const Bands near = is_whole ? Rules<Form>::whole(state) : state.live;
    for (std::size_t group = 0; group < rules_.groups(); ++group) {
      const Bands own = rules_.in_group(group, near);
      find_cheapest(choices, group, [&](const Core& core) HWY_ATTR {
        Band added = {Vector::none(), Vector::none()};
        Form::zip(core, own, so_far, [&](const Band& band, const Vector& have) HWY_ATTR {
          added.regions |= band.regions - have;
          added.rim |= band.rim - have;
        });
        if (rules_.groups() > 1) {
          Form::zip(core, near, so_far, [&](const Band& band, const Vector& have) HWY_ATTR {
            added.regions |= band.regions - have;
          });
        }
        return cost(Colors::total(added.regions), added.rim);
      });
    }
  }

  [[nodiscard]] HWY_INLINE Move dearest() const {
    std::uint32_t worst = ~0U;
    for (std::uint32_t group = 0; group < rules_.groups(); ++group) {
      const auto keys =
          Colors::numbers(picks_[group].keys | (Vector::full() - picks_[group].undecided));
      for (std::uint32_t lane = 0; lane < Colors::count; ++lane) {
        worst = std::min(worst, static_cast<std::uint32_t>(keys[lane]) >> place_bits << 16U |
                                    (group * Colors::count + lane));
      }
    }
    return worst & 0xFFFFU;
  }

  const Rules<Form>& rules_;
  typename Form::template Room<Pick, 1> picks_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
