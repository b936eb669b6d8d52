#include "engine/solve.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

#include "base/names.hpp"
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

void search_classically(const RegionGraph& graph, Algorithm algorithm, Best& best, Budget& budget,
                        Counters& counters) {
  offer_quick_answer(graph, best);
  const std::uint64_t states_per_poll = 1 + (1U << 18U) / (graph.size() + graph.color_count());
  const Referee referee{
      [&] { return std::min(best.length() - 1, best.max_moves().value_or(best.length())); },
      [&](Region start, const auto& answer) { best.offer_from(graph.first_cell(start), answer); },
      [&](int lower_bound) { best.raise_bound(lower_bound); },
      [&] {
        return !best.settled() && (counters.proof_states++ % states_per_poll != 0 || budget.poll());
      }};
  (algorithm == Algorithm::dfs ? search_dfs : search_ida)(graph, referee);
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
  try {
    if (options.algorithm == Algorithm::automatic) {
      Team team(budget);
      solve_anytime(graph,
                    {team, static_cast<std::size_t>(options.threads),
                     search_memory(board, graph, options.memory_limit), instruction_set,
                     log ? &*log : nullptr},
                    best, budget, counters);
    } else {
      search_classically(graph, options.algorithm, best, budget, counters);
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
  return conclude(best, budget, counters);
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
