#if defined(FLOODIT_SEARCH_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_RULES_INL
#undef FLOODIT_SEARCH_RULES_INL
#else
#define FLOODIT_SEARCH_RULES_INL
#endif

#include <vector>

#include "lanes/region_set-inl.hpp"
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
  explicit Rules(const Tail& tail)
      : neighbors_(tail.regions.size()), color_of_(tail.regions.size()) {
    constexpr Color unseen = ~Color{0};
    std::vector<Color> renumbered(tail.graph.color_count(), unseen);
    by_color_.reserve(std::min<std::size_t>(tail.graph.color_count(), tail.regions.size()) + 1);
    by_color_.emplace_back();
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
      neighbors_[place] = around;
      color_of_[place] = color;
      by_color_[color + 1].regions |= Set::of(place);
      by_color_[color + 1].neighbors |= around;
      (tail.is_untouched(region) ? start_.untouched : start_.front) |= Set::of(place);
    }
    all_ = start_.untouched | start_.front;
  }

  [[nodiscard]] const State<Set>& start() const { return start_; }
  [[nodiscard]] const Set& all() const { return all_; }
  [[nodiscard]] Color color_count() const { return static_cast<Color>(board_colors_.size()); }
  [[nodiscard]] Color color_of(std::size_t region) const { return color_of_[region]; }
  [[nodiscard]] Color board_color(Color color) const { return board_colors_[color]; }
  [[nodiscard]] const Set& regions_of(Color color) const { return by_color_[color + 1].regions; }
  [[nodiscard]] const Set& neighbors(std::size_t region) const { return neighbors_[region]; }

  [[nodiscard]] HWY_INLINE Set neighbors(const Set& regions) const {
    return regions.union_of(neighbors_.data());
  }

  [[nodiscard]] std::size_t bytes() const {
    return sizeof(Set) * (neighbors_.size() + 2 * by_color_.size());
  }

  /// The state after a move and the finishing moves that it allows.
  HWY_NOINLINE void play(const State<Set>& from, Color color, State<Set>& to) const {
    const Set played = from.front & regions_of(color);
    const Set gained = neighbors(played) & from.untouched;
    to = finish({from.untouched - gained, (from.front - played) | gained});
  }

  /// Plays every colour that is wholly touched, until none is left.
  ///
  /// Such a colour must still be played once. Playing it now touches all that playing it later
  /// would, and touching more never hurts. So it loses nothing, and every answer has exactly one
  /// such move for each colour: the search counts only the other moves.
  [[nodiscard]] HWY_INLINE State<Set> finish(State<Set> state) const {
    for (;;) {
      Set finished;
      Set gained;
      for (std::size_t entry = 1; entry < by_color_.size(); ++entry) {
        // Entry 0 is empty. Selecting it avoids a branch that nothing could predict.
        const std::size_t is_open = state.untouched.meets(by_color_[entry].regions) ? 1 : 0;
        const ColorSets& played = by_color_[entry & (is_open - 1)];
        finished |= played.regions;
        gained |= played.neighbors;
      }
      gained = gained & state.untouched;
      state.front -= finished;
      if (gained.empty()) {
        return state;
      }
      state.untouched -= gained;
      state.front |= gained;
    }
  }

 private:
  struct ColorSets {
    Set regions;
    Set neighbors;
  };

  State<Set> start_;
  Set all_;
  std::vector<Set> neighbors_;
  std::vector<Color> color_of_;
  std::vector<Color> board_colors_;
  std::vector<ColorSets> by_color_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
