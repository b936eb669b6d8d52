#include "engine/anytime.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "engine/layering.hpp"
#include "engine/proving.hpp"
#include "engine/rows.hpp"
#include "engine/shortening.hpp"
#include "search/traffic/player.hpp"

namespace floodit::detail {
namespace {

/// Most boards that people play are proved in an opening of a few milliseconds, before any other
/// set-up. It has this many states divided by the regions, which costs about as much as a beam.
constexpr std::uint64_t opening_work = 3U << 19U;
constexpr std::uint64_t least_states_due = 4096;
/// On larger boards that opening would be wasted.
constexpr Region opening_regions = 512;

/// On larger boards even the narrowest beam takes seconds.
constexpr Region huge_regions = 1U << 15U;

/// The memory goes to proofs where they may be in reach. The fewer the colours, the farther that
/// is.
std::size_t proving_quarters(const RegionGraph& graph) {
  const double colors = graph.finishing_moves() - 2.0;
  return graph.size() <= 2048 || graph.size() * colors * colors < 6e4 ? 3 : 1;
}

/// A few dozen measures find the best blind bound, unless all starts are alike, as when edges wrap.
std::size_t early_measures(const RegionGraph& graph) {
  return std::max<std::size_t>(64, (1U << 24U) / graph.size());
}

class Anytime {
 public:
  Anytime(const RegionGraph& graph, Resources resources, Best& best, Budget& budget,
          Counters& counters)
      : graph_(graph),
        resources_(resources),
        best_(best),
        budget_(budget),
        counters_(counters),
        blind_(graph),
        starts_(graph.chooses_start() ? std::make_unique<Starts>(graph, blind_, resources.proof_log)
                                      : nullptr),
        proving_(graph, blind_, starts_.get(),
                 resources.with_memory(resources.memory / 4 * proving_quarters(graph))),
        shortening_(graph, budget,
                    resources.with_memory(resources.memory / 4 * (4 - proving_quarters(graph)))) {}

  void run() {
    best_.raise_bound(starts_ ? starts_->lower_bound() : graph_.finishing_moves() + blind_.steps);
    solve_if_narrow();
    if (graph_.size() <= opening_regions) {
      prove_until([&] { return opening_work / graph_.size(); });
    }
    if (!best_.has_answer()) {
      offer_first_answer();
    }
    survey_starts(early_measures(graph_), budget_.seconds_left() / 8);
    if (is_beam_too_dear()) {
      refine_by_traffic();
    }
    if (!is_open()) {
      return;
    }
    first_length_ = best_.length();
    // The first beam is too narrow to share.
    best_.raise_bound(proving_.go_parallel(best_.lower_bound(), [&] { shorten(); }));
    while (is_open()) {
      if (is_beam_due()) {
        const double left = budget_.seconds_left();
        run_beam(shortening_.has_time(left) ? std::numeric_limits<double>::infinity() : left);
        continue;
      }
      if (!can_prove() && !can_shorten()) {
        survey_starts(graph_.size(), budget_.seconds_left());
        // Neither search can do more. Unless the last beam was sized by the clock, memory is why.
        budget_.stop(shortening_.was_paced() ? Stop::time : Stop::memory);
        return;
      }
      prove_until([&] { return is_beam_due() ? 0 : states_due(); });
      if (is_open() && !is_beam_due()) {
        shorten();
      }
    }
  }

 private:
  bool offer(Region start, const std::vector<Color>& answer, bool preferred = false) {
    return best_.offer_from(graph_.first_cell(start), answer, preferred);
  }

  void solve_if_narrow() {
    if (starts_ && is_long_row(graph_, resources_.memory)) {
      offer_first_answer();
      flood_row(graph_, resources_.proof_log, best_, budget_);
    } else if (suits_layers(graph_, blind_.steps)) {
      offer_first_answer();
      search_layers(graph_, resources_, best_, budget_, counters_);
      by_layers_ = counters_;
    }
  }

  [[nodiscard]] Region favorite() const {
    return starts_ ? starts_->favorite() : RegionGraph::start;
  }

  /// Looks for the start of the least blind bound, and plays from it. Where the board is too large
  /// for the prover, that bound is all there is.
  void survey_starts(std::size_t measures, double seconds) {
    if (!starts_) {
      return;
    }
    const Region before = favorite();
    const double began = budget_.seconds();
    for (; measures > 0 && is_open() && budget_.seconds() - began < seconds &&
           starts_->measure_next(starts_->least_blind_bound() - 1);
         --measures) {
      best_.raise_bound(starts_->lower_bound());
    }
    if (favorite() != before && budget_.running()) {
      offer(favorite(), complete_answer(graph_, {}, favorite()));
    }
  }

  void offer_first_answer() {
    const double began = budget_.seconds();
    offer(favorite(), complete_answer(graph_, {}, favorite()));
    // Winding up may complete and replay one more answer, which takes about as long as the first.
    budget_.reserve(std::min(budget_.seconds() - began, graph_.size() * 1e-6));
  }

  /// Finding the answer is the prover's dearest question, and a beam often answers it far sooner.
  /// So some steady beams are *due* before each length is asked. How many depends on the board
  /// alone, so that the first of them with an optimal answer is the same in every run.
  [[nodiscard]] bool is_due(double earlier_nanoseconds, int length) const {
    // A fraction of what proofs take, by how far the length is above the blind bound. Measured.
    constexpr double at_blind_bound = 4e3;
    constexpr double growth = 2.6;
    constexpr double most = 3e8;
    const int rise = length - graph_.finishing_moves() - blind_.steps;
    return earlier_nanoseconds < std::min(most, at_blind_bound * std::pow(growth, rise));
  }

  [[nodiscard]] bool is_beam_due() const {
    return proving_.finds_answers() &&
           is_due(shortening_.steady_nanoseconds(), best_.lower_bound()) &&
           shortening_.has_room(first_length_);
  }

  /// Whether any other beam is run depends on the threads and the clock. If its answer turns out
  /// optimal, the search goes on to a due beam's or the prover's, which do not.
  [[nodiscard]] bool wants_repeatable_answer() const {
    return !repeatable_ && best_.optimal() && proving_.finds_answers() && can_prove();
  }

  bool is_open() { return (!best_.settled() || wants_repeatable_answer()) && budget_.poll(); }

  /// The length to decide next: the caller's, or else the lowest that is still possible.
  [[nodiscard]] int question() const {
    return best_.max_moves() && proving_.finds_answers() && best_.has_answer() && !best_.optimal()
               ? *best_.max_moves()
               : best_.lower_bound();
  }

  [[nodiscard]] bool can_prove() const { return proving_.can_decide(question()); }
  [[nodiscard]] bool can_shorten() const {
    return !best_.settled() && shortening_.can_widen(best_.length());
  }

  template <class StateLimit>
  void prove_until(StateLimit state_limit) {
    const double began = budget_.seconds();
    while (can_prove() && proving_.own_states() < state_limit() && is_open() &&
           !is_beyond_question()) {
      const int length = question();
      const Outcome outcome = proving_.decide(length, state_limit());
      counters_.proof_states = by_layers_.proof_states + proving_.states();
      if (outcome == Outcome::refuted) {
        best_.raise_bound(length + 1);
        rounds_.push_back(static_cast<double>(proving_.states()));
      } else if (outcome == Outcome::solved && proving_.finds_answers()) {
        offer(proving_.start(), complete_answer(graph_, proving_.answer(), proving_.start()), true);
        repeatable_ = true;
      }
    }
    proving_seconds_ += budget_.seconds() - began;
  }

  /// The caller's no is known, and only lacks an answer to go with it.
  [[nodiscard]] bool is_beyond_question() const {
    return best_.max_moves() && best_.lower_bound() > *best_.max_moves() && !best_.optimal();
  }

  /// Whether even the first beam might not fit the memory or the time.
  [[nodiscard]] bool is_beam_too_dear() const {
    constexpr Region large_regions = 4096;
    constexpr double seconds_per_region = 2e-5;
    return graph_.size() > huge_regions ||
           (graph_.size() > large_regions &&
            (!can_shorten() || budget_.seconds_left() < seconds_per_region * graph_.size()));
  }

  /// The traffic player's answers with ever more surveys, up to one for each move or as many as
  /// time allows.
  void refine_by_traffic() {
    constexpr double growth = 8;
    double seconds_per_effort = 0;
    for (double effort = growth; effort < growth * best_.length() && is_open(); effort *= growth) {
      const bool is_last = seconds_per_effort * effort * growth > budget_.seconds_left();
      effort = is_last ? std::max(2.0, budget_.seconds_left() / seconds_per_effort) : effort;
      const double began = budget_.seconds();
      offer(favorite(), complete_answer(
                            graph_, {}, static_cast<std::size_t>(effort),
                            [&] { return budget_.poll(); }, favorite()));
      seconds_per_effort = (budget_.seconds() - began) / effort;
      if (is_last) {
        return;
      }
    }
  }

  void shorten() {
    if (can_shorten()) {
      run_beam(budget_.seconds_left() / (1 + (can_prove() ? proving_share() : 0)));
    }
  }

  void run_beam(double seconds) {
    const double earlier = shortening_.steady_nanoseconds();
    const bool is_uncut = shortening_.has_room(first_length_);
    const BeamResult found = shortening_.run_next(best_.length(), seconds);
    const std::vector<Color> answer = complete_answer(graph_, found.moves, found.start);
    const bool repeats =
        is_uncut && !shortening_.was_paced() && is_due(earlier, static_cast<int>(answer.size()));
    if (offer(found.start, answer, repeats && !repeatable_)) {
      repeatable_ = repeats;
    }
    counters_.beam_states = by_layers_.beam_states + shortening_.states();
  }

  /// Whether the time left cannot close the gap, if each round of the proof grows as the last few
  /// did. It errs on the side of hope: rounds grow ever more slowly, and the answer may be too
  /// long.
  [[nodiscard]] bool is_out_of_reach(int gap) const {
    constexpr std::size_t recent = 3;
    constexpr int hope = 4;
    const double all =
        rounds_.size() > recent ? rounds_.back() / (1 + rounds_[rounds_.size() - 1 - recent]) : 0;
    const double growth = std::clamp(std::pow(all, 1.0 / recent), 2.0, 4.0);
    return gap > hope && proving_seconds_ * std::pow(growth, gap - hope) > budget_.seconds_left();
  }

  /// The time to spend on proving, as a multiple of the time spent on shortening. A wide gap is
  /// unlikely to close, and so is not worth much.
  [[nodiscard]] double proving_share() const {
    constexpr double least = 1.0 / 16;
    constexpr double most = 32;
    constexpr int even_gap = 10;
    const int gap = best_.length() - question();
    return is_out_of_reach(gap) ? least : std::clamp(std::exp2(even_gap - gap), least, most);
  }

  [[nodiscard]] std::uint64_t states_due() const {
    if (!can_shorten()) {
      return std::numeric_limits<std::uint64_t>::max();
    }
    return least_states_due +
           static_cast<std::uint64_t>(proving_share() * shortening_.nanoseconds() /
                                      proving_.nanoseconds_per_state());
  }

  const RegionGraph& graph_;
  Resources resources_;
  Best& best_;
  Budget& budget_;
  Counters& counters_;
  BlindBound blind_;
  /// Null unless the player chooses the start.
  std::unique_ptr<Starts> starts_;
  Proving proving_;
  Shortening shortening_;
  /// The length before any beam, which unlike later ones is the same in every run.
  int first_length_ = 0;
  bool repeatable_ = true;
  Counters by_layers_;
  double proving_seconds_ = 0;
  /// The states that had been visited when each length was refuted.
  std::vector<double> rounds_;
};

}  // namespace

void solve_anytime(const RegionGraph& graph, Resources resources, Best& best, Budget& budget,
                   Counters& counters) {
  Anytime(graph, resources, best, budget, counters).run();
}

}  // namespace floodit::detail
