#if defined(FLOODIT_SEARCH_PROVER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_SEARCH_PROVER_INL
#undef FLOODIT_SEARCH_PROVER_INL
#else
#define FLOODIT_SEARCH_PROVER_INL
#endif

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "search/exact/choices-inl.hpp"
#include "search/exact/core_rules-inl.hpp"
#include "search/exact/crew.hpp"
#include "search/exact/knowledge-inl.hpp"
#include "search/exact/prover.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// What the provers of one board hold in common.
template <class Set>
struct Commons {
  Commons(const Tail& whole_tail, std::size_t memory, ProofLog* proof_log)
      : rules(whole_tail),
        known(memory - std::min(memory, rules.bytes())),
        tail(whole_tail),
        log(proof_log) {}

  Rules<Set> rules;
  Knowledge<Set> known;
  Crew crew;
  const Tail& tail;
  ProofLog* log;
};

/// Depth-first search that learns a core from every failure. docs/method.md has the whole story.
///
/// Throughout, `left` is the number of other moves left, and names the frame that holds the
/// state. Sets stay in frames and out-of-line steps, so the recursion needs little stack.
template <class Set>
class CoreProver final : public Prover {
 public:
  CoreProver(const Tail& tail, std::size_t memory, ProofLog* log)
      : CoreProver(new Commons<Set>(tail, memory, log), 0) {}

  std::unique_ptr<Prover> create_partner() override {
    commons_.known.share();
    return std::unique_ptr<Prover>(new CoreProver(&commons_, crew_.add_seat()));
  }

  void start_at(Region start) override { start_ = start; }

  [[nodiscard]] BlindSummary play_blind(Region start) const override {
    BlindSummary summary;
    for (State<Set> state = rules_.start(start); !state.untouched.empty(); ++summary.steps) {
      // The next square is this much larger.
      summary.spread += static_cast<std::uint64_t>(2 * summary.steps + 1) * state.untouched.count();
      rules_.step_blind(state, state);
    }
    return summary;
  }

  Outcome decide(int moves, const std::function<bool()>& keep_going) override {
    const Crew::Shift shift(crew_);
    add_frames(static_cast<std::size_t>(moves) + 1);
    keep_going_ = &keep_going;
    asked_ = moves;
    frame(moves).state = rules_.start(start_);
    const Outcome outcome = search(moves, Play::real);
    if (outcome == Outcome::refuted) {
      conclude(*frame(moves).core);
    }
    return outcome;
  }

  [[nodiscard]] std::vector<Color> answer() const override {
    std::vector<Color> moves;
    State<Set> state = rules_.start(start_);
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
    Frame(const Rules<Set>& rules, Level<Set>& level) : choices(rules), known(&level) {}

    State<Set> state;
    Choices<Set> choices;
    Level<Set>* known;
    /// Set when the state is refuted.
    const Core<Set>* core = nullptr;
    /// Set when a real state is solved.
    Color winning_move = 0;
  };

  /// The prover in seat 0 owns the commons.
  CoreProver(Commons<Set>* commons, std::size_t seat)
      : owned_(seat == 0 ? commons : nullptr),
        commons_(*commons),
        rules_(commons->rules),
        crew_(commons->crew),
        seat_(seat),
        core_rules_(rules_, commons->tail, commons->log),
        move_order_(rules_),
        // A state costs up to a pass over a set for each colour; keep polls well under 1 ms apart.
        states_per_poll_(std::clamp<std::uint64_t>(
            8192 / (Set::word_count * (rules_.color_count() + 1)), 1, 64)) {}

  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome search(int left, Play play) {
    if (is_solved(left, play)) {
      return Outcome::solved;
    }
    if (left == 0) {
      return refute_without_moves();
    }
    if (!count_state(left)) {
      return Outcome::paused;
    }
    list_moves(left);
    if (is_worth_relaxing(left, play)) {
      if (const Outcome relaxed = try_relaxed(left); relaxed != Outcome::solved) {
        return relaxed;
      }
    }
    return try_moves(left, play);
  }

  /// Takes blind steps, then real moves for about the last three fifths.
  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome try_relaxed(int left) {
    const int exact_left = (3 * left - 4) / 5;
    for (int level = left; level > exact_left; --level) {
      rules_.step_blind(frame(level).state, frame(level - 1).state);
      frame(level - 1).choices.clear();
    }
    const Outcome outcome = search(exact_left, Play::relaxed);
    for (int level = exact_left + 1; level <= left && outcome == Outcome::refuted; ++level) {
      refute_by_blind_step(level);
    }
    return outcome;
  }

  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome try_moves(int left, Play play) {
    Frame& here = frame(left);
    here.choices.sort(move_order_, here.state);
    bool solved = false;
    while (!here.choices.open_moves().empty()) {
      const std::size_t next = enter_next_move(left);
      const Outcome outcome = search(left - 1, play);
      announce(left - 1, 0);
      if (outcome == Outcome::paused) {
        return outcome;
      }
      if (outcome == Outcome::refuted) {
        here.choices.update(here.state, cores(left - 1));
        continue;
      }
      solved = true;
      if (play == Play::relaxed) {
        break;  // The frame may hold a move of a real answer, which must stay.
      }
      here.winning_move = here.choices.open_moves()[next];
      // Moves that were left to other provers come first, and must be tried too.
      here.choices.keep_first(next);
    }
    return solved ? record_win(left) : refute_by_every_move(left);
  }

  /// Most relaxed games succeed, and so are wasted. These are the states where they pay. Measured.
  bool is_worth_relaxing(int left, Play play) {
    constexpr int too_short_to_relax_again = 6;
    return frame(left).choices.open_moves().size() >= 2 && left % 2 == 0 &&
           (play == Play::real || left > too_short_to_relax_again);
  }

  /// A real game ignores known wins, as it needs the moves.
  HWY_NOINLINE bool is_solved(int left, Play play) {
    const Frame& here = frame(left);
    const auto take_any = [](std::size_t /*number*/) { return true; };
    return here.state.untouched.empty() ||
           (play == Play::relaxed &&
            here.known->wins.find_disjoint(here.state.untouched, take_any));
  }

  void list_moves(int left) { frame(left).choices.list(frame(left).state, cores(left - 1)); }

  /// Plays the first open move that no other prover is on, or failing that the very first.
  /// Returns its place among the open moves.
  HWY_NOINLINE std::size_t enter_next_move(int left) {
    const Frame& here = frame(left);
    const std::span<const Color> moves = here.choices.open_moves();
    State<Set>& child = frame(left - 1).state;
    for (std::size_t next = 0; crew_.has_partners() && next < moves.size(); ++next) {
      rules_.play(here.state, moves[next], child);
      const std::uint64_t hash = child.untouched.hash();
      if (!crew_.is_taken(seat_, left - 1, hash)) {
        announce(left - 1, hash);
        return next;
      }
    }
    rules_.play(here.state, moves.front(), child);
    return 0;
  }

  void announce(int left, std::uint64_t hash) {
    if (crew_.has_partners()) {
      crew_.announce(seat_, left, hash);
    }
  }

  HWY_NOINLINE Outcome record_win(int left) {
    frame(left).known->wins.add(rules_.all() - frame(left).state.untouched,
                                [](std::size_t /*number*/) {});
    return Outcome::solved;
  }

  HWY_NOINLINE Outcome refute_without_moves() {
    return refute(0, core_rules_.without_moves(frame(0).state));
  }

  HWY_NOINLINE void refute_by_blind_step(int left) {
    refute(left, core_rules_.before_blind_step(*frame(left - 1).core, frame(left).state));
  }

  HWY_NOINLINE Outcome refute_by_every_move(int left) {
    const Frame& here = frame(left);
    return refute(left, core_rules_.before_every_move(here.choices, here.state));
  }

  HWY_INLINE Outcome refute(int left, const Core<Set>& core) {
    frame(left).core = &cores(left).add(core);
    return Outcome::refuted;
  }

  /// A core refutes only a state that leaves it untouched. The bound rests on this one, so check.
  HWY_NOINLINE void conclude(const Core<Set>& core) {
    if (core.regions.empty() || !core.regions.is_within(rules_.start(start_).untouched)) {
      throw std::logic_error("the last core of a proof is touched at the start");
    }
    if (const Tail& tail = commons_.tail; commons_.log != nullptr) {
      commons_.log->conclude(tail.graph.finishing_moves(start_) + tail.skipped_steps + asked_ + 1,
                             tail.skipped_steps, core.id, start_);
    }
  }

  /// Returns whether to go on.
  bool count_state(int left) {
    if (++states_ < next_poll_) {
      return true;
    }
    next_poll_ = states_ + states_per_poll_;
    if (commons_.known.is_full()) {
      make_room(left);
    }
    return (*keep_going_)();
  }

  /// The states above `left` keep the cores that have closed their moves, so no work is undone.
  HWY_NOINLINE void make_room(int left) {
    for (int level = left + 1; level <= asked_; ++level) {
      frame(level).choices.detach(frame(level).state);
    }
    crew_.do_alone([&] { return commons_.known.is_full(); }, [&] { commons_.known.make_room(); });
    for (int level = left + 1; level <= asked_; ++level) {
      frame(level).choices.reattach(cores(level - 1));
    }
  }

  HWY_NOINLINE void add_frames(std::size_t count) {
    if (count > frames_.capacity()) {
      frames_.reserve(count + 8);
    }
    while (frames_.size() < count) {
      frames_.emplace_back(rules_, commons_.known.level(frames_.size()));
    }
  }

  Frame& frame(int left) { return frames_[static_cast<std::size_t>(left)]; }
  CoreStore<Set>& cores(int left) { return frame(left).known->cores; }

  std::unique_ptr<Commons<Set>> owned_;
  Commons<Set>& commons_;
  const Rules<Set>& rules_;
  Crew& crew_;
  std::size_t seat_;
  CoreRules<Set> core_rules_;
  MoveOrder<Set> move_order_;
  std::vector<Frame> frames_;
  const std::function<bool()>* keep_going_ = nullptr;
  Region start_ = RegionGraph::start;
  int asked_ = 0;
  std::uint64_t states_ = 0;
  std::uint64_t next_poll_ = 0;
  std::uint64_t states_per_poll_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
