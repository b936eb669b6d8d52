#if defined(FLOODIT_SEARCH_PROVER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_PROVER_INL
#undef FLOODIT_SEARCH_PROVER_INL
#else
#define FLOODIT_SEARCH_PROVER_INL
#endif

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "search/exact/core_rules-inl.hpp"
#include "search/exact/knowledge-inl.hpp"
#include "search/exact/move_order-inl.hpp"
#include "search/exact/prover.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Depth-first search that learns a core from every failure. docs/method.md has the whole story.
///
/// Throughout, `left` is the number of other moves left, and names the frame that holds the
/// state. Sets stay in frames and out-of-line steps, so the recursion needs little stack.
template <class Set>
class CoreProver final : public Prover {
 public:
  CoreProver(const Tail& tail, std::size_t memory, ProofLog* log)
      : rules_(tail),
        core_rules_(rules_, tail, log),
        move_order_(rules_),
        known_(spare(memory)),
        tail_(tail),
        log_(log) {
    // A state costs up to one pass over a set for each colour; keep polls well under 1 ms apart.
    states_per_poll_ =
        std::clamp<std::uint64_t>(16384 / (Set::word_count * (rules_.color_count() + 1)), 1, 128);
  }

  void join(Exchange& exchange, std::size_t seat, std::size_t memory) override {
    exchange_ = &exchange;
    seat_ = seat;
    known_.start_sharing();
    known_.limit_memory(spare(memory));
  }

  Outcome decide(int moves, const std::function<bool()>& keep_going) override {
    const auto levels = static_cast<std::size_t>(moves) + 1;
    if (levels > frames_.capacity()) {
      frames_.reserve(levels + 8);
    }
    frames_.resize(std::max(frames_.size(), levels));
    known_.add_levels(levels);
    keep_going_ = &keep_going;
    asked_ = moves;
    frame(moves).state = rules_.start();
    const Outcome outcome = search(moves, moves, Play::real);
    if (outcome == Outcome::refuted) {
      conclude(*frame(moves).core);
    }
    return outcome;
  }

  [[nodiscard]] std::vector<Color> answer() const override {
    std::vector<Color> moves;
    State<Set> state = rules_.start();
    for (auto left = static_cast<std::size_t>(asked_); !state.untouched.empty(); --left) {
      moves.push_back(rules_.board_color(frames_[left].winning_move));
      rules_.play(state, frames_[left].winning_move, state);
    }
    return moves;
  }

  [[nodiscard]] std::uint64_t states() const override { return states_; }

 private:
  /// A relaxed game has had a blind step. If it fails, so does the real game that it came from,
  /// because a blind step touches all that any move would. If it succeeds, that shows nothing.
  enum class Play { real, relaxed };

  struct Frame {
    State<Set> state;
    /// Set when the state is refuted.
    Core<Set>* core = nullptr;
    /// Set when a real state is solved.
    Color winning_move = 0;
    /// The colours that touch something, best first, and those of them not yet refuted.
    std::vector<Color> moves;
    std::vector<Color> open_moves;
    /// The cores one level down that are untouched here, out of the first `cores_seen`.
    std::vector<Core<Set>*> candidates;
    std::size_t cores_seen = 0;
  };

  /// How many of the moves left a relaxed game plays for real, at its end. Measured.
  static constexpr int exact_tail(int left) { return (3 * left - 4) / 5; }
  /// Relaxing a relaxed game again does not pay this near the end. Measured.
  static constexpr int too_short_to_relax = 6;
  static constexpr std::uint64_t states_per_trade = 16;

  /// Takes blind steps until `exact_left` moves are left, and real moves from there.
  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome search(int left, int exact_left, Play play) {
    if (is_solved(left, play)) {
      return Outcome::solved;
    }
    if (left == 0) {
      return refute_without_moves();
    }
    if (!count_state()) {
      return Outcome::paused;
    }
    known_.make_room(left - 1);
    if (Core<Set>* core = step_blind(left)) {
      return refute_by_blind_step(left, *core);
    }
    const bool must_step_blind = left > exact_left;
    if (must_step_blind || play == Play::real || left > too_short_to_relax) {
      const Outcome relaxed =
          search(left - 1, must_step_blind ? exact_left : exact_tail(left), Play::relaxed);
      if (relaxed == Outcome::refuted) {
        return refute_by_blind_step(left, *frame(left - 1).core);
      }
      if (relaxed == Outcome::paused || must_step_blind) {
        return relaxed;
      }
    }
    return try_moves(left, play);
  }

  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome try_moves(int left, Play play) {
    Frame& here = frame(left);
    list_moves(left);
    bool solved = false;
    for (std::size_t next = 0; (next = enter_next_move(left)) < here.open_moves.size();) {
      const Outcome outcome = search(left - 1, left - 1, play);
      announce(left - 1, 0);
      if (outcome == Outcome::paused) {
        return outcome;
      }
      if (outcome == Outcome::refuted) {
        collect_new_cores(left);
        continue;
      }
      solved = true;
      if (play == Play::relaxed) {
        break;
      }
      // Moves that were left to other provers come before this one, and must be tried too.
      here.winning_move = here.open_moves[next];
      here.open_moves.resize(next);
    }
    return solved ? record_win(left) : refute_by_every_move(left);
  }

  /// A core refutes only a state that leaves it untouched. The bound rests on this one, so check.
  HWY_NOINLINE void conclude(const Core<Set>& core) {
    if (core.regions.empty() || !(core.regions - rules_.start().untouched).empty()) {
      throw std::logic_error("the last core of a proof is touched at the start");
    }
    if (log_ != nullptr) {
      log_->conclude(tail_.graph.finishing_moves() + tail_.skipped_steps + asked_ + 1,
                     tail_.skipped_steps, core.id);
    }
  }

  Frame& frame(int left) { return frames_[static_cast<std::size_t>(left)]; }

  /// A real game ignores known wins, as it needs the moves.
  HWY_NOINLINE bool is_solved(int left, Play play) {
    const Set& untouched = frame(left).state.untouched;
    return untouched.empty() || (play == Play::relaxed && known_.is_win(left, untouched));
  }

  /// Returns a core that refutes the state after a blind step, or else enters that state.
  HWY_NOINLINE Core<Set>* step_blind(int left) {
    const State<Set>& state = frame(left).state;
    const Set gained = rules_.neighbors(state.front) & state.untouched;
    const Set untouched = state.untouched - gained;
    Core<Set>* core = known_.cores(left - 1).find(rules_.all() - untouched);
    if (core == nullptr) {
      frame(left - 1).state = rules_.finish({untouched, gained});
    }
    return core;
  }

  HWY_NOINLINE void list_moves(int left) {
    Frame& here = frame(left);
    move_order_.list(here.state, here.moves);
    here.open_moves = here.moves;
    here.candidates.reserve(32);
    here.candidates.clear();
    here.cores_seen = known_.cores(left - 1).size();
    known_.cores(left - 1).find_all(rules_.all() - here.state.untouched, here.candidates);
    close_refuted_moves(here, 0);
  }

  HWY_NOINLINE void collect_new_cores(int left) {
    Frame& here = frame(left);
    const std::size_t old_candidates = here.candidates.size();
    for (CoreStore<Set>& cores = known_.cores(left - 1); here.cores_seen < cores.size();) {
      Core<Set>& core = cores[here.cores_seen++];
      if ((core.regions - here.state.untouched).empty()) {
        here.candidates.push_back(&core);
      }
    }
    close_refuted_moves(here, old_candidates);
  }

  /// A move fails if it leaves a candidate untouched, which is when it floods none of the halo.
  HWY_INLINE void close_refuted_moves(Frame& here, std::size_t first_candidate) {
    std::size_t kept = 0;
    for (const Color color : here.open_moves) {
      const Set played = here.state.front & rules_.regions_of(color);
      std::size_t touches_all = 1;
      for (std::size_t number = first_candidate; number < here.candidates.size(); ++number) {
        touches_all &= here.candidates[number]->halo.meets(played) ? 1U : 0U;
      }
      here.open_moves[kept] = color;
      kept += touches_all;
    }
    here.open_moves.resize(kept);
  }

  /// Plays the first open move that no other prover is on, or failing that the very first.
  /// Returns its place among the open moves; 0 if there are none.
  HWY_NOINLINE std::size_t enter_next_move(int left) {
    const Frame& here = frame(left);
    State<Set>& child = frame(left - 1).state;
    if (exchange_ != nullptr) {
      for (std::size_t next = 0; next < here.open_moves.size(); ++next) {
        rules_.play(here.state, here.open_moves[next], child);
        const std::uint64_t hash = child.untouched.hash();
        if (!exchange_->is_taken(seat_, left - 1, hash)) {
          announce(left - 1, hash);
          return next;
        }
      }
    }
    if (!here.open_moves.empty()) {
      rules_.play(here.state, here.open_moves.front(), child);
    }
    return 0;
  }

  void announce(int left, std::uint64_t hash) {
    if (exchange_ != nullptr) {
      exchange_->announce(seat_, left, hash);
    }
  }

  HWY_NOINLINE Outcome record_win(int left) {
    known_.learn_win(left, rules_.all() - frame(left).state.untouched);
    return Outcome::solved;
  }

  HWY_NOINLINE Outcome refute_without_moves() {
    return refute(0, core_rules_.without_moves(frame(0).state));
  }

  HWY_NOINLINE Outcome refute_by_blind_step(int left, Core<Set>& after) {
    after.last_used = known_.now();
    return refute(left, core_rules_.before_blind_step(after, frame(left).state));
  }

  HWY_NOINLINE Outcome refute_by_every_move(int left) {
    const Frame& here = frame(left);
    return refute(
        left, core_rules_.before_every_move(here.candidates, here.moves, here.state, known_.now()));
  }

  HWY_INLINE Outcome refute(int left, const Core<Set>& core) {
    frame(left).core = &known_.learn_core(left, core);
    return Outcome::refuted;
  }

  /// Returns whether to go on.
  bool count_state() {
    ++states_;
    if (exchange_ != nullptr && states_ % states_per_trade == 0) {
      known_.trade(*exchange_, seat_);
    }
    if (states_ < next_poll_) {
      return true;
    }
    next_poll_ = states_ + states_per_poll_;
    known_.measure();
    return (*keep_going_)();
  }

  [[nodiscard]] std::size_t spare(std::size_t memory) const {
    return memory - std::min(memory, rules_.bytes());
  }

  Rules<Set> rules_;
  CoreRules<Set> core_rules_;
  MoveOrder<Set> move_order_;
  Knowledge<Set> known_;
  const Tail& tail_;
  ProofLog* log_;
  std::vector<Frame> frames_;
  const std::function<bool()>* keep_going_ = nullptr;
  Exchange* exchange_ = nullptr;
  std::size_t seat_ = 0;
  int asked_ = 0;
  std::uint64_t states_ = 0;
  std::uint64_t next_poll_ = 0;
  std::uint64_t states_per_poll_ = 1;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
