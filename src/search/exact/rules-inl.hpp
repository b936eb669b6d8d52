#if defined(FLOODIT_SEARCH_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_RULES_INL
#undef FLOODIT_SEARCH_RULES_INL
#else
#define FLOODIT_SEARCH_RULES_INL
#endif

#include <vector>

#include "lanes/set_group-inl.hpp"
#include "search/exact/tail.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A position. Only `untouched` decides what can follow: playing a colour touches the
/// neighbours of all touched regions of that colour, flooded or not.
template <class Set>
struct State {
  Set untouched;
  /// The touched regions that may still have an untouched neighbour.
  Set front;
};

/// The game as set algebra. Regions and colours are renumbered to those that the tail has.
template <class Set>
class Rules {
 public:
  /// Colours are tested in groups of this many.
  static constexpr Color group_size = SetGroup<Set>::size;

  explicit Rules(const Tail& tail)
      : neighbors_(Set::row_of((tail.regions.size() + 63) / 64 * 64), Set()),
        color_of_(tail.regions.size()) {
    constexpr Color unseen = ~Color{0};
    std::vector<Color> renumbered(tail.graph.color_count(), unseen);
    by_color_.reserve(std::min<std::size_t>(tail.graph.color_count(), tail.regions.size()));
    board_colors_.reserve(by_color_.capacity());
    for (std::size_t place = 0; place < tail.regions.size(); ++place) {
      const Region region = tail.regions[place];
      Color& color = renumbered[tail.graph.color(region)];
      if (color == unseen) {
        color = color_count();
        board_colors_.push_back(tail.graph.color(region));
        by_color_.emplace_back();
      }
      Set around;
      for (const Region neighbor : tail.graph.neighbors(region)) {
        around |= Set::of(tail.place_of[neighbor]);
      }
      neighbors_[Set::row_of(place)] = around;
      color_of_[place] = color;
      by_color_[color].regions |= Set::of(place);
      by_color_[color].neighbors |= around;
      (tail.is_untouched(region) ? start_.untouched : start_.front) |= Set::of(place);
    }
    all_ = start_.untouched | start_.front;
    const std::size_t groups = (color_count() + group_size - 1) / group_size;
    color_groups_.resize(tail.graph.goal() ? 2 * groups : groups);
    finishing_groups_ = color_groups_.data() + color_groups_.size() - groups;
    for (Color color = 0; color < color_count(); ++color) {
      color_groups_[color / group_size].put(color % group_size, regions_of(color));
      if (board_color(color) == tail.graph.goal()) {
        continue;
      }
      finishing_groups_[color / group_size].put(color % group_size, regions_of(color));
      if (const Set untouched = regions_of(color) & start_.untouched; !untouched.empty()) {
        farthest_ |= Set::of(untouched.last());
      }
    }
  }

  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  ~Rules() = default;

  /// The state before the first other move. The region counts only if nothing is touched yet.
  [[nodiscard]] HWY_NOINLINE State<Set> start(Region region) const {
    State<Set> state = start_;
    if (state.front.empty() && !all_.empty()) {
      state = {all_ - Set::of(region) - neighbors(region), neighbors(region)};
      finish(state);
    }
    return state;
  }
  [[nodiscard]] const Set& all() const { return all_; }
  [[nodiscard]] Color color_count() const { return static_cast<Color>(board_colors_.size()); }
  [[nodiscard]] Color color_of(std::size_t region) const { return color_of_[region]; }
  [[nodiscard]] Color board_color(Color color) const { return board_colors_[color]; }
  [[nodiscard]] const Set& regions_of(Color color) const { return by_color_[color].regions; }
  [[nodiscard]] const Set& neighbors(std::size_t region) const {
    return neighbors_[Set::row_of(region)];
  }

  template <std::size_t Stride = 6>
  [[nodiscard]] HWY_INLINE Set neighbors(const Set& regions) const {
    constexpr std::size_t stride = Set::is_wide ? 1 : Stride;
    return regions.template union_of<stride>(neighbors_.data());
  }

  /// Bit i says whether the probe has a region of colour `first + i`, for the group at `first`.
  [[nodiscard]] HWY_INLINE std::uint64_t colors_in(const Probe<Set>& probe, Color first) const {
    return color_group(first).missing(probe) ^ ((1U << group_size) - 1);
  }

  [[nodiscard]] const SetGroup<Set>& color_group(Color first) const {
    return color_groups_[first / group_size];
  }

  /// Visits the colours, the goal aside, that have a region in `some` but none in `others`.
  template <class Visit>
  HWY_INLINE void for_each_color_only_in(const Set& some, const Set& others, Visit visit) const {
    const Probe<Set> wanted(some);
    const Probe<Set> unwanted(others);
    for (Color first = 0; first < color_count(); first += group_size) {
      const SetGroup<Set>& group = finishing_groups_[first / group_size];
      for (std::uint64_t colors = ~group.missing(wanted) & group.missing(unwanted); colors != 0;
           colors &= colors - 1) {
        visit(first + static_cast<Color>(std::countr_zero(colors)));
      }
    }
  }

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Set) * (neighbors_.size() + 3 * by_color_.size());
  }

  /// The state after a move and the finishing moves that it allows.
  HWY_NOINLINE void play(const State<Set>& from, Color color, State<Set>& to) const {
    const Set played = from.front & regions_of(color);
    const Set gained = neighbors(played) & from.untouched;
    to = {from.untouched - gained, (from.front - played) | gained};
    finish(to);
  }

  /// The state after a blind step and the finishing moves that it allows.
  HWY_NOINLINE void step_blind(const State<Set>& from, State<Set>& to) const {
    const Set gained = neighbors<12>(from.front) & from.untouched;
    to = {from.untouched - gained, gained};
    finish(to);
  }

 private:
  /// Plays every colour that is wholly touched, the goal aside, until none is left.
  ///
  /// Such a colour must still be played once. Playing it now touches all that playing it later
  /// would, and touching more never hurts. So it loses nothing, and every answer has exactly one
  /// such move for each colour: the search counts only the other moves.
  HWY_INLINE void finish(State<Set>& state) const {
    // A colour with nothing on the front has nothing to touch.
    for (bool played = !farthest_.is_within(state.untouched); played;) {
      played = false;
      for_each_color_only_in(state.front, state.untouched, [&](Color color) HWY_ATTR {
        const Set gained = by_color_[color].neighbors & state.untouched;
        state = {state.untouched - gained, (state.front - regions_of(color)) | gained};
        played = true;
      });
    }
  }

  struct ColorSets {
    Set regions;
    Set neighbors;
  };

  State<Set> start_;
  Set all_;
  /// The farthest region of each colour. While all are untouched, no colour can be finished.
  Set farthest_;
  std::vector<Set> neighbors_;
  std::vector<Color> color_of_;
  std::vector<Color> board_colors_;
  std::vector<ColorSets> by_color_;
  std::vector<SetGroup<Set>> color_groups_;
  /// The last of those. With a goal they are a second copy, in which it has no regions.
  SetGroup<Set>* finishing_groups_ = nullptr;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
