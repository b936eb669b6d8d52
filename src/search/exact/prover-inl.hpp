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
template <class Form>
struct Commons {
  Commons(const Tail& whole_tail, std::size_t memory, ProofLog* proof_log)
      : rules(whole_tail),
        known(memory - std::min(memory, rules.neighbors().bytes()), whole_tail.layout.bands()),
        tail(whole_tail),
        log(proof_log) {}

  Rules<Form> rules;
  Knowledge known;
  Crew crew;
  const Tail& tail;
  ProofLog* log;
};

/// Depth-first search that learns a core from every failure. docs/method.md has the whole story.
///
/// Throughout, `left` is the number of other moves left, and names the frame that holds the
/// state. Sets stay in frames and out-of-line steps, so the recursion needs little stack.
template <class Form>
class CoreProver final : public Prover {
 public:
  CoreProver(const Tail& tail, std::size_t memory, ProofLog* log)
      : CoreProver(new Commons<Form>(tail, memory, log), 0) {}

  std::unique_ptr<Prover> create_partner() override {
    commons_.known.share();
    return std::unique_ptr<Prover>(new CoreProver(&commons_, crew_.add_seat()));
  }

  void start_at(Region start) override { start_ = start; }

  [[nodiscard]] BlindSummary play_blind(Region start) override {
    add_frames(2);
    BlindSummary summary;
    rules_.start(start, frame(0).state);
    for (int& step = summary.steps; !Rules<Form>::is_won(frame(step % 2).state); ++step) {
      const State& state = frame(step % 2).state;
      // The next square is this much larger.
      for (std::uint32_t band = 0; band < Rules<Form>::whole(state).end; ++band) {
        summary.spread +=
            static_cast<std::uint64_t>(2 * step + 1) * state.bands[band].regions.count();
      }
      rules_.step_blind(state, frame(1 - step % 2).state);
    }
    return summary;
  }

  Outcome decide(int moves, const std::function<bool()>& keep_going) override {
    const Crew::Shift shift(crew_);
    add_frames(static_cast<std::size_t>(moves) + 1);
    keep_going_ = &keep_going;
    asked_ = moves;
    rules_.start(start_, frame(moves).state);
    const Outcome outcome = search(moves, Play::real);
    if (outcome == Outcome::refuted) {
      conclude(frame(moves).core);
    }
    return outcome;
  }

  [[nodiscard]] std::vector<Color> answer() override {
    std::vector<Color> moves;
    moves.reserve(frames_.size());
    State& state = frame(asked_).state;
    rules_.start(start_, state);
    for (int left = asked_; !Rules<Form>::is_won(state); --left) {
      moves.push_back(rules_.layout().colors[frame(left).winning_move]);
      rules_.play(state, frame(left).winning_move, state);
    }
    return moves;
  }

  [[nodiscard]] std::uint64_t states() const override { return states_; }

 private:
  /// A relaxed game has had a blind step. If it fails, so does the real game that it came from,
  /// because a blind step touches all that any move would. If it succeeds, that shows nothing.
  enum class Play { real, relaxed };

  struct Frame {
    Frame(const Rules<Form>& rules, CandidateStack& stack, Level& level)
        : choices(rules, stack), known(&level) {}

    State state;
    Choices<Form> choices;
    Level* known;
    /// Set when the state is refuted.
    Core core = {};
    /// Set when a real state is solved.
    Move winning_move = 0;
  };

  /// The prover in seat 0 owns the commons.
  CoreProver(Commons<Form>* commons, std::size_t seat)
      : owned_(seat == 0 ? commons : nullptr),
        commons_(*commons),
        rules_(commons->rules),
        crew_(commons->crew),
        seat_(seat),
        core_rules_(rules_, commons->known, commons->log),
        finder_(rules_.room()),
        scratch_(Form::template room<Vector>(rules_.room())),
        // Polls must be well under 1 ms apart.
        states_per_poll_(std::clamp<std::uint64_t>(512 / rules_.layout().bands(), 1, 64)) {
    std::fill(scratch_.begin(), scratch_.end(), Vector::none());
  }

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
    Outcome outcome = is_worth_relaxing(left, play) ? try_relaxed(left) : Outcome::solved;
    // A relaxed game that succeeds shows nothing.
    if (outcome == Outcome::solved) {
      outcome = try_moves(left, play);
    }
    frame(left).choices.release();
    return outcome;
  }

  /// Takes blind steps, then real moves for about the last half. Measured.
  // NOLINTNEXTLINE(misc-no-recursion): at most max_moves deep.
  Outcome try_relaxed(int left) {
    const int exact_left = std::min((3 * left - 4) / 5, (4 * left + 25) / 10);
    for (int level = left; level > exact_left; --level) {
      rules_.step_blind(frame(level).state, frame(level - 1).state);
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
    OpenMoves<Form>& open = here.choices.open_moves();
    if (open.count() > 1) {
      open.rank(here.state, scratch_.data());
    }
    bool solved = false;
    while (open.count() > 0) {
      const Move move = enter_next_move(left);
      const Outcome outcome = search(left - 1, play);
      announce(left - 1, 0);
      if (outcome == Outcome::paused) {
        return outcome;
      }
      if (outcome == Outcome::refuted) {
        here.choices.update(here.state, cores(left - 1).view());
        continue;
      }
      solved = true;
      if (play == Play::relaxed) {
        break;  // The frame may hold a move of a real answer, which must stay.
      }
      here.winning_move = move;
      // Moves that were left to other provers come first, and must be tried too.
      open.keep_before(move);
    }
    return solved ? record_win(left) : refute_by_every_move(left);
  }

  /// Most relaxed games succeed, and so are wasted. These are the states where they pay. Measured.
  bool is_worth_relaxing(int left, Play play) {
    constexpr int too_short_to_relax_again = 4;
    return frame(left).choices.open_moves().count() >= 2 && left % 2 == 0 &&
           (play == Play::real || left > too_short_to_relax_again);
  }

  /// A real game ignores known wins, as it needs the moves.
  HWY_NOINLINE bool is_solved(int left, Play play) {
    const Frame& here = frame(left);
    return Rules<Form>::is_won(here.state) ||
           (play == Play::relaxed && finder_.is_known_win(here.known->wins.view(), here.state));
  }

  void list_moves(int left) {
    frame(left).choices.list(frame(left).state, cores(left - 1).view(), finder_);
  }

  /// Plays the first open move that no other prover is on, or failing that the very first.
  HWY_NOINLINE Move enter_next_move(int left) {
    Frame& here = frame(left);
    const OpenMoves<Form>& open = here.choices.open_moves();
    State& child = frame(left - 1).state;
    const Move first = open.next();
    for (Move move = first; crew_.has_partners() && move != open.none; move = open.next(move)) {
      rules_.play(here.state, move, child);
      const std::uint64_t hash = hash_of(child);
      if (!crew_.is_taken(seat_, left - 1, hash)) {
        announce(left - 1, hash);
        return move;
      }
    }
    rules_.play(here.state, first, child);
    return first;
  }

  /// Never 0.
  static HWY_INLINE std::uint64_t hash_of(const State& state) {
    std::uint64_t mixed = 0;
    for (std::uint32_t band = 0; band < Rules<Form>::whole(state).end; ++band) {
      for (std::size_t word = 0; word < Vector::word_count; ++word) {
        mixed = std::rotl((mixed ^ state.bands[band].regions.word(word)) * 0x9E3779B97F4A7C15, 29);
      }
    }
    return mixed | 1U;
  }

  void announce(int left, std::uint64_t hash) {
    if (crew_.has_partners()) {
      crew_.announce(seat_, left, hash);
    }
  }

  HWY_NOINLINE Outcome record_win(int left) {
    const State& state = frame(left).state;
    frame(left).known->wins.template add<Form>({state.bands, Rules<Form>::whole(state).end},
                                               state.live.begin);
    return Outcome::solved;
  }

  HWY_NOINLINE Outcome refute_without_moves() {
    return refute(0, core_rules_.without_moves(frame(0).state));
  }

  HWY_NOINLINE void refute_by_blind_step(int left) {
    refute(left, core_rules_.before_blind_step(frame(left - 1).core, frame(left).state));
  }

  HWY_NOINLINE Outcome refute_by_every_move(int left) {
    const Frame& here = frame(left);
    return refute(left, core_rules_.before_every_move(here.choices, here.state));
  }

  HWY_NOINLINE Outcome refute(int left, const Core& core) {
    frame(left).core = cores(left).template add<Form>(core, frame(left).state.live.begin);
    return Outcome::refuted;
  }

  /// A core refutes only a state that leaves it untouched. The bound rests on this one, so check.
  HWY_NOINLINE void conclude(const Core& core) {
    State& state = frame(asked_).state;
    rules_.start(start_, state);
    Vector any = Vector::none();
    Vector touched = Vector::none();
    for (std::uint32_t band = 0; band < core.size(); ++band) {
      any |= core.bands()[band].regions;
      touched |= core.bands()[band].regions - state.bands[band].regions;
    }
    if (any.empty() || !touched.empty()) {
      throw std::logic_error("the last core of a proof is touched at the start");
    }
    if (const Tail& tail = commons_.tail; commons_.log != nullptr) {
      commons_.log->conclude(tail.graph.finishing_moves(start_) + tail.skipped_steps + asked_ + 1,
                             tail.skipped_steps, core.id(), start_);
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
      frame(level).choices.detach();
    }
    crew_.do_alone([&] { return commons_.known.is_full(); }, [&] { commons_.known.make_room(); });
  }

  HWY_NOINLINE void add_frames(std::size_t count) {
    if (count > frames_.capacity()) {
      frames_.reserve(count + 8);
      bands_.assign(frames_.capacity() * rules_.room(), {Vector::none(), Vector::none()});
      for (std::size_t left = 0; left < frames_.size(); ++left) {
        frames_[left].state = {&bands_[left * rules_.room()]};
      }
    }
    for (std::size_t left = frames_.size(); left < count; ++left) {
      frames_.emplace_back(rules_, candidates_, commons_.known.level(left)).state = {
          &bands_[left * rules_.room()]};
    }
  }

  Frame& frame(int left) { return frames_[static_cast<std::size_t>(left)]; }
  ZoneStore& cores(int left) { return frame(left).known->cores; }

  std::unique_ptr<Commons<Form>> owned_;
  Commons<Form>& commons_;
  const Rules<Form>& rules_;
  Crew& crew_;
  std::size_t seat_;
  CoreRules<Form> core_rules_;
  Finder<Form> finder_;
  typename Form::template Room<Vector> scratch_;
  CandidateStack candidates_;
  std::vector<Frame> frames_;
  /// Those of the frames' states.
  std::vector<Band> bands_;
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
