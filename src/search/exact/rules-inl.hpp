#if defined(FLOODIT_SEARCH_RULES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_RULES_INL
#undef FLOODIT_SEARCH_RULES_INL
#else
#define FLOODIT_SEARCH_RULES_INL
#endif

#include <vector>

#include "lanes/neighbor_table-inl.hpp"
#include "search/exact/tail.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A position, as the zone of its untouched regions. Only those decide what can follow: playing a
/// colour touches the neighbours of all touched regions of that colour, flooded or not.
///
/// The rim is the *front*. It may also hold touched regions that have no untouched neighbour.
struct State {
  /// Those past `live` are empty.
  Band* bands = nullptr;
  /// Nothing is touched in the bands before these.
  Bands live = {};
};

/// The game as set algebra.
template <class Form>
class Rules {
 public:
  using Colors = Lanes<typename Form::Lane>;

  explicit Rules(const Tail& tail)
      : layout_(tail.layout),
        chooses_start_(tail.graph.chooses_start()),
        neighbors_(layout_.reach),
        start_(Form::template room<Band>(room())),
        groups_(Form::template room<Group, 1>(layout_.groups.size())) {
    std::fill(start_.begin(), start_.end(), Band{Vector::none(), Vector::none()});
    for (const Region region : tail.regions) {
      const std::uint32_t slot = layout_.slot_of[region];
      neighbors_.set(
          slot, [&](auto visit) HWY_ATTR { layout_.for_each_neighbor(tail.graph, region, visit); });
      Band& band = start_[slot / band_bits];
      (tail.is_untouched(region) ? band.regions : band.rim).insert(slot % band_bits);
    }
    for (Group& group : groups_) {
      group = {Vector::none(), Vector::none()};
    }
    for (Move move = 0; move < layout_.colors.size(); ++move) {
      Group& group = groups_[move / Colors::count];
      group.colors |= lane_of(move);
      group.finishing |= layout_.colors[move] == tail.graph.goal() ? Vector::none() : lane_of(move);
    }
  }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const NeighborTable<Form>& neighbors() const { return neighbors_; }
  /// The bands that a state takes.
  [[nodiscard]] std::uint32_t room() const {
    return Form::range({0, layout_.bands()}).end + NeighborTable<Form>::padding;
  }

  [[nodiscard]] HWY_INLINE std::size_t groups() const { return Form::is_wide ? groups_.size() : 1; }
  /// The mask of a group's colours, and of those that can be finished: all but the goal.
  [[nodiscard]] const Vector& colors(std::size_t group) const { return groups_[group].colors; }
  [[nodiscard]] const Vector& finishing(std::size_t group) const {
    return groups_[group].finishing;
  }
  /// The first of a group's moves that has a bit.
  static HWY_INLINE Move move_of(std::size_t group, std::uint32_t lanes) {
    return static_cast<Move>(group * Colors::count) + static_cast<Move>(std::countr_zero(lanes));
  }
  /// The words of a band that have any colour.
  [[nodiscard]] Bands words() const { return {0, words_}; }
  static HWY_INLINE Vector lane_of(Move move) { return Colors::only(move % Colors::count); }

  /// The bands in which a state has anything, and those in which it has touched anything too.
  static HWY_INLINE Bands whole(const State& state) { return Form::range({0, state.live.end}); }
  static HWY_INLINE Bands live(const State& state) { return Form::range(state.live); }
  [[nodiscard]] HWY_INLINE Bands in_group(std::size_t group, Bands bands) const {
    return Form::is_wide ? bands.within(layout_.groups[group]) : bands;
  }

  static HWY_INLINE bool is_won(const State& state) {
    Vector untouched = Vector::none();
    for (std::uint32_t band = 0; band < whole(state).end; ++band) {
      untouched |= state.bands[band].regions;
    }
    return untouched.empty();
  }

  /// The state before the first other move. The region counts only if the player chooses it.
  HWY_NOINLINE void start(Region region, State& state) const {
    copy_bands(start_.data(), room(), state.bands);
    state.live = {0, layout_.bands()};
    if (chooses_start_) {
      const std::uint32_t slot = layout_.slot_of[region];
      Band& band = state.bands[slot / band_bits];
      band.rim.insert(slot % band_bits);
      band.regions -= band.rim;
      state.live.begin = slot / band_bits;
      flood_color_apart(layout_.move_at(slot), state);
      finish(state);
    } else {
      state.live.begin = state.live.end;
      widen(state);
    }
    narrow(state);
  }

  /// The state after a move and the finishing moves that it allows. The two states may be one.
  HWY_NOINLINE void play(const State& from, Move move, State& to) const {
    copy(from, to);
    flood_color(move, to);
    finish(to);
    narrow(to);
  }

  /// The state after a blind step and the finishing moves that it allows.
  HWY_NOINLINE void step_blind(const State& from, State& to) const {
    copy(from, to);
    for (std::uint32_t band = live(from).begin; band < live(from).end; ++band) {
      to.bands[band].rim = Vector::none();
    }
    touch_around<blind_stride>(live(from), words(), to,
                               [&](std::uint32_t band, std::uint32_t word)
                                   HWY_ATTR { return from.bands[band].rim.word(word); });
    finish(to);
    narrow(to);
  }

  /// How many regions a move touches, before any finishing move. `scratch` must be empty, and is
  /// left so.
  [[nodiscard]] HWY_INLINE std::uint32_t gain(const State& state, Move move,
                                              Vector* scratch) const {
    const Bands bands = in_group(move / Colors::count, live(state));
    Bands reached = Form::range({state.live.end, state.live.end});
    neighbors_.template around<move_stride>(bands, word_of(move), front_of(move, state),
                                            state.live.end,
                                            [&](std::uint32_t at, const Vector& beside) HWY_ATTR {
                                              scratch[at] |= beside & state.bands[at].regions;
                                              reached.begin = std::min(reached.begin, at);
                                            });
    std::uint32_t count = 0;
    for (std::uint32_t band = reached.begin; band < reached.end; ++band) {
      count += scratch[band].count();
      scratch[band] = Vector::none();
    }
    return count;
  }

 private:
  static constexpr std::size_t move_stride = Form::is_wide ? 3 : Colors::bits == 16 ? 4 : 6;
  static constexpr std::size_t blind_stride = Form::bands == 1 ? 8 : 4;

  struct Group {
    Vector colors;
    Vector finishing;
  };

  static HWY_INLINE void copy(const State& from, State& to) {
    copy_bands(from.bands, Form::range({0, std::max(from.live.end, to.live.end)}).end, to.bands);
    to.live = from.live;
  }

  static HWY_INLINE Bands word_of(Move move) {
    const std::uint32_t word = move % Colors::count * Colors::bits / 64;
    return {word, word + 1};
  }

  /// The front's regions of one colour, as sources for the table of neighbours.
  static HWY_INLINE auto front_of(Move move, const State& state) {
    const std::uint64_t lane = ~std::uint64_t{0} >> (64 - Colors::bits)
                                                        << (move * Colors::bits % 64);
    return [lane, bands = state.bands](std::uint32_t band, std::uint32_t word)
               HWY_ATTR { return bands[band].rim.word(word) & lane; };
  }

  template <std::size_t Stride, class Sources>
  HWY_INLINE void touch_around(Bands from, Bands words, State& state, Sources sources) const {
    Band* const bands = state.bands;
    neighbors_.template around<Stride>(from, words, sources, state.live.end,
                                       [bands](std::uint32_t at, const Vector& beside) HWY_ATTR {
                                         bands[at].rim |= beside & bands[at].regions;
                                         bands[at].regions -= beside;
                                       });
    widen(state);
  }

  /// No region touches one of its own colour, so the sources do not change meanwhile.
  HWY_INLINE void flood_color(Move move, State& state) const {
    const Bands bands = in_group(move / Colors::count, live(state));
    touch_around<move_stride>(bands, word_of(move), state, front_of(move, state));
    for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
      state.bands[band].rim -= lane_of(move);
    }
  }

  /// One copy serves the rarer uses, which shortens the build.
  HWY_NOINLINE void flood_color_apart(Move move, State& state) const { flood_color(move, state); }

  /// Takes in the bands that the front has just reached.
  static HWY_INLINE void widen(State& state) {
    if constexpr (Form::is_wide) {
      std::uint32_t first = 0;
      while (first < state.live.begin && state.bands[first].rim.empty()) {
        ++first;
      }
      state.live.begin = first;
    }
  }

  /// Leaves out the bands that have nothing left.
  static HWY_INLINE void narrow(State& state) {
    if constexpr (Form::is_wide) {
      const auto is_empty = [](const Band& band)
                                HWY_ATTR { return (band.regions | band.rim).empty(); };
      while (state.live.end > state.live.begin && is_empty(state.bands[state.live.end - 1])) {
        --state.live.end;
      }
    }
  }

  /// Plays every colour that is wholly touched, the goal aside, until none is left.
  ///
  /// Such a colour must still be played once. Playing it now touches all that playing it later
  /// would, and touching more never hurts. So it loses nothing, and every answer has exactly one
  /// such move for each colour: the search counts only the other moves.
  HWY_INLINE void finish(State& state) const {
    for (bool played = true; played;) {
      played = false;
      for (std::size_t group = 0; group < groups(); ++group) {
        Band any = {Vector::none(), Vector::none()};
        const Bands bands = in_group(group, whole(state));
        for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
          any = {any.regions | state.bands[band].regions, any.rim | state.bands[band].rim};
        }
        // A colour with nothing on the front has nothing to touch.
        const Vector touched = Colors::vacant(any.regions) & finishing(group);
        for (std::uint32_t lanes = Colors::bits_of(touched - Colors::vacant(any.rim)); lanes != 0;
             lanes &= lanes - 1) {
          flood_color_apart(move_of(group, lanes), state);
          played = true;
        }
      }
    }
  }

  const Layout& layout_;
  std::uint32_t words_ = static_cast<std::uint32_t>(
      std::min<std::size_t>(Vector::word_count, (layout_.colors.size() * Colors::bits + 63) / 64));
  bool chooses_start_;
  NeighborTable<Form> neighbors_;
  typename Form::template Room<Band> start_;
  typename Form::template Room<Group, 1> groups_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
