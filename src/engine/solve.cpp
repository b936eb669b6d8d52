#include "engine/solve.hpp"

#include <algorithm>
#include <limits>
#include <new>
#include <stdexcept>
#include <utility>

#include "base/names.hpp"
#include "base/remark.hpp"
#include "engine/anytime.hpp"
#include "engine/team.hpp"
#include "search/classic/classic.hpp"
#include "search/starts/center.hpp"
#include "search/traffic/player.hpp"

namespace floodit::detail {
namespace {

void validate(const Options& options) {
  if (options.time_limit && !(*options.time_limit >= 0)) {
    throw std::invalid_argument("the time limit must be 0 or more seconds");
  }
  if (options.max_moves && *options.max_moves < 0) {
    throw std::invalid_argument("max_moves must be 0 or more");
  }
  if (options.on_proof && options.algorithm != Algorithm::automatic) {
    throw std::invalid_argument("only the automatic algorithm writes proofs");
  }
  if (options.trace && options.algorithm == Algorithm::automatic) {
    throw Refusal({{"only the classic searches have a "},
                   mention("trace", "trace"),
                   {": set "},
                   advice("algorithm"),
                   {" to dfs, ida or astar"}});
  }
  if (options.threads < 1) {
    throw std::invalid_argument("there must be at least one thread");
  }
}

/// The memory left for searching, after the graph and the arrays for bounds, answers and replay.
std::size_t search_memory(const Board& board, const RegionGraph& graph, std::size_t limit) {
  const std::size_t per_region = graph.chooses_start() ? 96 : 48;
  const std::size_t fixed = graph.bytes() + per_region * graph.size() + 4 * board.cells().size() +
                            64 * board.color_count();
  return limit - std::min(limit, fixed);
}

void offer_quick_answer(const RegionGraph& graph, Best& best) {
  best.offer_from(graph.first_cell(RegionGraph::start), complete_answer(graph, {}));
}

/// The search knows only what it finds itself, so that it counts what a textbook's would. The quick
/// answer is for a limit that ends it first.
void search_classically(const RegionGraph& graph, const Options& options, std::size_t memory,
                        Best& best, Budget& budget, Counters& counters, std::vector<Step>& trace) {
  offer_quick_answer(graph, best);
  const std::uint64_t states_per_poll = 1 + (1U << 18U) / (graph.size() + graph.color_count());
  int needed = graph.fewest_finishing_moves();
  int wanted = options.max_moves.value_or(std::numeric_limits<int>::max());
  std::uint64_t traced = 0;
  const auto note = [&](int bound, bool found) {
    if (options.trace) {
      trace.push_back({bound, found, counters.states() - std::exchange(traced, counters.states())});
    }
  };
  const Referee referee{
      .longest_wanted = [&] { return wanted; },
      .offer =
          [&](Region start, const std::vector<Color>& answer) {
            const auto length = static_cast<int>(answer.size());
            best.offer_from(graph.first_cell(start), answer, true);
            note(length, true);
            wanted = length - 1;
            return length > needed && !options.max_moves;
          },
      .rule_out =
          [&](int moves) {
            needed = moves + 1;
            best.raise_bound(needed);
            note(moves, false);
          },
      .visit = [&] { return ++counters.proof_states % states_per_poll != 0 || budget.poll(); },
      .memory_limit = memory};
  if (budget.poll()) {
    (options.algorithm == Algorithm::dfs   ? search_dfs
     : options.algorithm == Algorithm::ida ? search_ida
                                           : search_astar)(graph, referee);
  }
}

}  // namespace

Result solve_fixed(InstructionSet instruction_set, const Board& board, const Options& options) {
  Best best(board, options.max_moves);
  Budget budget(options, best);
  Counters counters;
  std::optional<Center> center;
  if (board.rules().best_start) {
    best.raise_bound(center.emplace(RegionGraph(board), [&] { return budget.poll(); }).radius);
  }
  // The searches look first at the starts of low numbers, and take high numbers to be far.
  const RegionGraph graph = center ? RegionGraph(board, center->cell) : RegionGraph(board);
  best.raise_bound(graph.fewest_finishing_moves());
  std::optional<ProofLog> log;
  if (options.on_proof) {
    budget.drain(log.emplace(board, graph, options.on_proof));
    if (center) {
      log->set_outposts(std::move(center->outposts));
    }
  }
  const std::size_t memory = search_memory(board, graph, options.memory_limit);
  std::vector<Step> trace;
  try {
    if (options.algorithm == Algorithm::automatic) {
      Team team(budget);
      solve_anytime(graph,
                    {team, static_cast<std::size_t>(options.threads), memory, instruction_set,
                     log ? &*log : nullptr},
                    best, budget, counters);
    } else {
      search_classically(graph, options, memory, best, budget, counters, trace);
    }
  } catch (const std::bad_alloc&) {
    budget.run_out_of_memory();
    if (!best.has_answer()) {
      offer_quick_answer(graph, best);
    }
  }
  if (log) {
    log->finish(best.lower_bound());
  }
  Result result = conclude(best, budget, counters);
  result.trace = std::move(trace);
  return result;
}

Result solve_on(InstructionSet instruction_set, const Board& board, const Options& options) {
  validate(options);
  board.require_playable();
  return (board.rules().free ? solve_free : solve_fixed)(instruction_set, board, options);
}

}  // namespace floodit::detail

namespace floodit {

Result solve(const Board& board, const Options& options) {
  return detail::solve_on(detail::best_instruction_set(), board, options);
}

Algorithm algorithm_named(std::string_view name) {
  return detail::value_named<Algorithm>(name, algorithm_names, "algorithm");
}

std::string_view to_string(Stop stop) {
  constexpr std::array<std::string_view, 5> names = {"proved", "decided", "time", "memory",
                                                     "interrupted"};
  return detail::name_of(stop, names);
}

}  // namespace floodit
