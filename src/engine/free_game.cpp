#include <algorithm>
#include <limits>
#include <new>
#include <stdexcept>
#include <utility>

#include "engine/free_proving.hpp"
#include "engine/rows.hpp"
#include "engine/solve.hpp"
#include "engine/team.hpp"
#include "search/free/first_bounds.hpp"
#include "search/free/free_log.hpp"
#include "search/free/standing.hpp"
#include "search/proof_heading.hpp"

namespace floodit::detail {
namespace {

Color place_of_least(const std::vector<int>& values) {
  return static_cast<Color>(std::min_element(values.begin(), values.end()) - values.begin());
}

/// Each island gets a bound from its outposts and an answer from the fixed game, and then the
/// searches of the free game close the gap.
class FreeGame {
 public:
  FreeGame(InstructionSet instruction_set, const Board& board, const Options& options)
      : instruction_set_(instruction_set),
        board_(board),
        options_(options),
        best_(board, options.max_moves),
        budget_(options, best_),
        team_(budget_),
        cells_(cells_of_islands(board)),
        color_numbers_(options.on_proof ? proof_color_numbers(board) : std::vector<Color>()) {}

  Result run() {
    open_islands();
    try {
      prove();
    } catch (const std::bad_alloc&) {
      budget_.run_out_of_memory();
    }
    publish();
    write_proof();
    budget_.stop(shortfall_);
    return conclude(best_, budget_, counters_);
  }

 private:
  void open_islands() {
    const std::vector<Color>& all = board_.cells();
    auto cells_left =
        all.size() - static_cast<std::size_t>(std::count(all.begin(), all.end(), wall));
    standings_.reserve(cells_.size());
    for (const std::vector<Cell>& cells : cells_) {
      const Island island(board_, cells);
      Standing& standing = standings_.emplace_back(island);
      const std::vector<Region> outposts =
          raise_by_outposts(island, standing, [&] { return budget_.poll(); });
      if (options_.on_proof) {
        outpost_lines_ += outpost_line(island, outposts);
      }
      if (standing.colors().size() > 2 && !solve_row(island, standing, board_.rules().goal)) {
        flood(island, standing,
              static_cast<double>(cells.size()) / static_cast<double>(cells_left));
      }
      cells_left -= cells.size();
    }
    publish();
  }

  bool solve_row(const Island& island, Standing& standing, std::optional<Color> goal) {
    const bool solved = is_long_row(island.graph(), memory_beside(island)) &&
                        paint_row(island, goal, standing, budget_);
    has_rows_ |= solved;
    return solved;
  }

  /// On a long thin island one flood is a poor answer, and hard to prove. There it gets a fixed
  /// amount of work, which on one thread is the same in every run.
  Options options_for_flood(const Island& island, const Standing& standing, double share) {
    constexpr int least_long = 20;
    constexpr int most_regions_a_move = 12;
    constexpr int polls_if_thin = 1000;
    constexpr double share_before_search = 0.6;
    const int bound = standing.lower_bound(std::nullopt);
    const bool is_thin = bound > least_long && can_search(island) &&
                         static_cast<int>(island.graph().size()) < most_regions_a_move * bound;
    const double seconds = std::max(0.0, budget_.seconds_left()) * share *
                           (can_search(island) ? share_before_search : 1);
    return {.time_limit = options_.time_limit && !is_thin ? std::optional(seconds) : std::nullopt,
            .memory_limit = memory_beside(island),
            .threads = is_thin ? 1 : options_.threads,
            .cancelled = [this, is_thin, polls = 0]() mutable {
              return !budget_.poll() || (is_thin && ++polls > polls_if_thin);
            }};
  }

  /// One flood from the best start is usually a shortest answer, and far quicker to find.
  void flood(const Island& island, Standing& standing, double share) {
    const auto outer_taps = [&](std::span<const Tap> inner) {
      std::vector<Tap> taps;
      for (const Tap& tap : inner) {
        taps.push_back(island.outer_tap(cell_at(island.board(), tap.cell), tap.color));
      }
      return taps;
    };
    Board board = island.board();
    board.set_rules({.goal = island.inner_color(board_.rules().goal), .best_start = true});
    Options options = options_for_flood(island, standing, share);
    if (options_.max_moves && cells_.size() == 1) {
      const int last_move = board_.rules().goal && !board.rules().goal ? 1 : 0;
      options.max_moves = std::max(0, *options_.max_moves - last_move);
    }
    // Passing answers are shown but not kept, since they depend on the threads and the clock.
    if (options_.on_progress && standings_.size() == cells_.size()) {
      options.on_progress = [&, before = standing](const Progress& progress) {
        if (!best_.has_answer() || progress.length < best_.length()) {
          standing.offer(outer_taps(progress.taps));
          publish();
          standing = before;
        }
      };
    }
    const Result result = solve_fixed(instruction_set_, board, options);
    standing.offer(outer_taps(result.taps));
    counters_.proof_states += result.counters.proof_states;
    counters_.beam_states += result.counters.beam_states;
    shortfall_ = result.stop == Stop::time && !can_search(island) ? Stop::time : shortfall_;
  }

  /// Islands take ever longer turns, so that a hard one cannot starve the rest. Only one is
  /// searched at a time, and so each turn begins afresh.
  void prove() {
    constexpr double first_turn = 1e6;
    constexpr double growth = 8;
    const std::optional<Color> goal = board_.rules().goal;
    std::size_t unfinished = cells_.size();
    for (double turn = first_turn; unfinished > 0 && is_open(); turn *= growth) {
      const double states = unfinished == 1 ? std::numeric_limits<double>::infinity() : turn;
      unfinished = take_turns(goal, states).unfinished;
      // With no goal, islands must still agree on a colour. The one that might be cheapest is
      // tried.
      for (bool has_news = !goal; has_news && is_open();) {
        const Round round = take_turns(
            place_of_least(Totals(standings_, board_.color_count()).lower_bounds), states);
        has_news = round.has_news;
        unfinished += round.unfinished;
      }
    }
  }

  bool is_open() { return !best_.settled() && budget_.poll(); }

  struct Round {
    std::size_t unfinished = 0;
    bool has_news = false;
  };

  Round take_turns(std::optional<Color> goal, double states) {
    Round round;
    for (std::size_t number = 0; number < cells_.size(); ++number) {
      Standing& standing = standings_[number];
      const int gap = standing.gap(goal);
      // Which colour an island can end in matters only once its optimum is known.
      if (gap > 0 && (goal == board_.rules().goal || standing.gap(std::nullopt) == 0) &&
          is_open()) {
        round.unfinished +=
            take_turn(Island(board_, cells_[number]), standing, goal, states) ? 1U : 0U;
        round.has_news |= standing.gap(goal) < gap;
      }
    }
    publish();
    return round;
  }

  /// Returns whether a longer turn could do more.
  bool take_turn(const Island& island, Standing& standing, std::optional<Color> goal,
                 double states) {
    if (solve_row(island, standing, goal)) {
      return false;
    }
    const std::optional<Slots> slots =
        can_search(island) ? Slots::create(island.graph(), [&] { return team_.keep_going(0); })
                           : std::nullopt;
    if (!slots) {
      return false;
    }
    const std::size_t memory = memory_beside(island) - Slots::bytes_for(slots->count());
    // To end in a colour that it lacks, it just takes one more move.
    goal = island.inner_color(goal) ? goal : std::nullopt;
    FreeProving proving(
        island, *slots, standing, goal,
        {team_, static_cast<std::size_t>(options_.threads), memory, instruction_set_},
        color_numbers_);
    for (int gap = standing.gap(goal); gap > 0 && is_open() && proving.step(counters_);) {
      // Totals take a pass over all the islands.
      if (std::exchange(gap, standing.gap(goal)) != standing.gap(goal) &&
          cells_.size() <= most_islands_shown) {
        publish();
      }
      if (static_cast<double>(proving.states()) > states) {
        return gap > 0;
      }
    }
    return false;
  }

  /// What is left after the island, its outposts, and the arrays for replay.
  [[nodiscard]] std::size_t memory_beside(const Island& island) const {
    const std::size_t held = 2 * island.graph().bytes() + 24 * board_.cells().size();
    return options_.memory_limit - std::min(options_.memory_limit, held);
  }

  [[nodiscard]] bool can_search(const Island& island) const {
    const std::size_t slots = Slots::count_for(island.graph());
    return slots <= Slots::most && Slots::bytes_for(slots) < memory_beside(island);
  }

  /// Requires an answer for every island.
  void publish() {
    const Totals totals(standings_, board_.color_count());
    const std::optional<Color> goal = board_.rules().goal;
    const Color last = goal.value_or(place_of_least(totals.lengths));
    std::vector<Tap> taps;
    for (const Standing& standing : standings_) {
      standing.append_answer(last, taps);
    }
    if (!best_.has_answer() || taps != best_.taps()) {
      best_.offer_taps(std::move(taps), true);
    }
    best_.raise_bound(totals.lower_bounds[goal.value_or(place_of_least(totals.lower_bounds))]);
  }

  void write_proof() const {
    if (!options_.on_proof) {
      return;
    }
    std::string heading = proof_heading(board_);
    if (has_rows_) {
      raise_proof_version(heading, '4');
    }
    options_.on_proof(heading + outpost_lines_);
    for (const Standing& standing : standings_) {
      if (const std::string lines = standing.proof(); !lines.empty()) {
        options_.on_proof(lines);
      }
    }
    options_.on_proof("bound " + std::to_string(best_.lower_bound()) + "\nend\n");
  }

  static constexpr std::size_t most_islands_shown = 64;

  InstructionSet instruction_set_;
  const Board& board_;
  const Options& options_;
  Best best_;
  Budget budget_;
  Team team_;
  std::vector<std::vector<Cell>> cells_;
  std::vector<Color> color_numbers_;
  std::vector<Standing> standings_;
  std::string outpost_lines_;
  bool has_rows_ = false;
  Counters counters_;
  /// Why it is not proved, if it ends with time left.
  Stop shortfall_ = Stop::memory;
};

}  // namespace

Result solve_free(InstructionSet instruction_set, const Board& board, const Options& options) {
  if (options.algorithm != Algorithm::automatic) {
    throw std::invalid_argument("only the automatic algorithm plays the free game");
  }
  return FreeGame(instruction_set, board, options).run();
}

}  // namespace floodit::detail
