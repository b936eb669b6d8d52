#include "engine/free_game.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "engine/solve.hpp"
#include "engine/team.hpp"
#include "search/free/blob_search.hpp"
#include "search/free/free_log.hpp"
#include "search/free/outposts.hpp"
#include "search/free/plan.hpp"
#include "search/free/standing.hpp"
#include "search/proof_heading.hpp"

namespace floodit::detail {
namespace {

Color place_of_least(const std::vector<int>& values) {
  return static_cast<Color>(std::min_element(values.begin(), values.end()) - values.begin());
}

/// Each island gets a bound from its outposts and an answer from the fixed game. Then the exact
/// search refutes one length after another, until it reaches that answer or finds a shorter one.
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
      budget_.rethrow_from_callback();
      budget_.stop(Stop::memory);
    }
    publish();
    write_proof();
    budget_.stop(shortfall_);
    budget_.report();
    return {.moves = best_.answer(),
            .lower_bound = best_.lower_bound(),
            .stop = best_.optimal()   ? Stop::proved
                    : best_.settled() ? Stop::decided
                                      : budget_.reason(),
            .seconds = budget_.seconds(),
            .counters = counters_,
            .taps = best_.taps()};
  }

 private:
  void open_islands() {
    std::size_t cells_left = 0;
    for (const std::vector<Cell>& cells : cells_) {
      cells_left += cells.size();
    }
    standings_.reserve(cells_.size());
    for (const std::vector<Cell>& cells : cells_) {
      const Island island(board_, cells);
      Standing& standing = standings_.emplace_back(island);
      survey(island, standing);
      if (standing.colors().size() > 2) {
        flood(island, standing,
              static_cast<double>(cells.size()) / static_cast<double>(cells_left));
      }
      cells_left -= cells.size();
    }
    publish();
  }

  void survey(const Island& island, Standing& standing) {
    const RegionGraph& graph = island.graph();
    const Outposts outposts(graph, [&] { return budget_.poll(); });
    standing.raise(std::nullopt, {outposts.lower_bound});
    if (options_.on_proof) {
      outpost_lines_ += outpost_line(island, outposts.regions);
    }
    for (const Outposts::Ending& ending : outposts.endings) {
      standing.raise(island.outer_color(ending.color), {ending.lower_bound});
      const Color other = outposts.endings[0].color + outposts.endings[1].color - ending.color;
      std::vector<Tap> taps;
      for (int left = ending.moves; left > 0; --left) {
        taps.push_back(island.outer_tap(graph.first_cell(ending.center),
                                        left % 2 == 1 ? ending.color : other));
      }
      standing.offer(std::move(taps));
    }
  }

  /// One flood from the best start is usually a shortest answer, and far quicker to find.
  void flood(const Island& island, Standing& standing, double share) {
    constexpr double share_before_search = 0.75;
    const auto outer_taps = [&](std::span<const Tap> inner) {
      std::vector<Tap> taps;
      for (const Tap& tap : inner) {
        taps.push_back(island.outer_tap(cell_at(island.board(), tap.cell), tap.color));
      }
      return taps;
    };
    Board board = island.board();
    board.set_rules({.goal = island.inner_color(board_.rules().goal), .best_start = true});
    Options options{.time_limit = std::nullopt,
                    .memory_limit = memory_beside(island),
                    .threads = options_.threads,
                    .cancelled = [&] { return !budget_.poll(); }};
    if (options_.time_limit) {
      options.time_limit = std::max(0.0, budget_.seconds_left()) * share *
                           (can_search(island) ? share_before_search : 1);
    }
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
    const Result result = solve_on(instruction_set_, board, options);
    standing.offer(outer_taps(result.taps));
    counters_.proof_states += result.counters.proof_states;
    counters_.beam_states += result.counters.beam_states;
    shortfall_ = result.stop == Stop::time && !can_search(island) ? Stop::time : shortfall_;
  }

  /// With no goal, islands must still agree on a colour. The one that might be cheapest is tried.
  void prove() {
    const std::optional<Color> goal = board_.rules().goal;
    prove_islands(goal);
    while (!goal && is_open() &&
           prove_islands(place_of_least(Totals(standings_, board_.color_count()).lower_bounds))) {
    }
  }

  bool is_open() { return !best_.settled() && budget_.poll(); }

  /// Returns whether anything was learned.
  bool prove_islands(std::optional<Color> goal) {
    bool has_news = false;
    for (std::size_t number = 0; number < cells_.size(); ++number) {
      if (!standings_[number].is_proved(goal) && is_open()) {
        has_news |= prove_island(Island(board_, cells_[number]), standings_[number], goal);
      }
    }
    publish();
    return has_news;
  }

  bool prove_island(const Island& island, Standing& standing, std::optional<Color> goal) {
    if (!can_search(island)) {
      return false;
    }
    const Slots slots(island.graph(), [&] { return budget_.poll(); });
    const std::optional<Color> inner = island.inner_color(goal);
    bool has_news = false;
    while (!standing.is_proved(goal) && is_open() &&
           ask(island, slots, standing, inner ? goal : std::nullopt)) {
      has_news = true;
      // Totals take a pass over all the islands.
      if (cells_.size() <= most_islands_shown) {
        publish();
      }
    }
    return has_news;
  }

  /// Decides the least length that is still possible. Returns whether it could.
  bool ask(const Island& island, const Slots& slots, Standing& standing,
           std::optional<Color> goal) {
    const std::optional<Shade> shade =
        goal ? std::optional(slots.shade_of_color(*island.inner_color(goal))) : std::nullopt;
    const int moves = standing.lower_bound(goal);
    BlobSearch search(slots, shade, moves,
                      {team_, static_cast<std::size_t>(options_.threads),
                       memory_beside(island) - Slots::bytes_for(slots.count()), instruction_set_});
    const BlobSearch::Verdict verdict = search.run();
    counters_.proof_states += search.states();
    const BlobLayers& kept = search.kept();
    if (verdict == BlobSearch::Verdict::refuted) {
      standing.raise(goal, {moves + 1, options_.on_proof ? refutation_lines(island, slots, shade,
                                                                            kept, color_numbers_)
                                                         : ""});
    } else if (verdict == BlobSearch::Verdict::solved) {
      std::vector<Tap> taps;
      for (const auto [region, color] :
           moves_for(island.graph(), slots, kept.blobs, kept.blobs.size() - 1)) {
        taps.push_back(island.outer_tap(island.graph().first_cell(region), color));
      }
      standing.offer(std::move(taps));
      if (!standing.is_proved(goal)) {
        throw std::logic_error("the search gave more moves than it was allowed");
      }
    } else {
      return false;
    }
    return true;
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
    options_.on_proof(proof_heading(board_) + outpost_lines_);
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
