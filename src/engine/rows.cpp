#include "engine/rows.hpp"

#include <string>

#include "search/flood.hpp"
#include "search/row/row_solver.hpp"

namespace floodit::detail {

bool is_long_row(const RegionGraph& graph, std::size_t memory) {
  constexpr Region least_regions = 24;
  return graph.size() >= least_regions && RowSolver::suits(graph, memory);
}

void flood_row(const RegionGraph& graph, ProofLog* log, Best& best, Budget& budget) {
  if (log != nullptr) {
    log->hold(true);
  }
  const std::optional<RowSolver> row =
      RowSolver::solve(graph, RowSolver::Game::one_flood, [&] { return budget.poll(); });
  if (!row) {
    return;
  }
  const std::vector<RowSolver::Step> steps = row->answer(graph.goal());
  std::vector<Color> colors;
  colors.reserve(steps.size());
  for (const RowSolver::Step step : steps) {
    colors.push_back(step.color);
  }
  const Region start = steps.front().region;
  best.offer_from(graph.first_cell(start), ending_in_goal(graph, start, colors));
  const int optimum =
      graph.goal() ? row->optima(graph.color_count())[*graph.goal()] : row->optimum();
  if (log != nullptr) {
    log->conclude_by('4', {"row\nbound " + std::to_string(optimum) + "\nend\n"});
  }
  best.raise_bound(optimum);
}

bool paint_row(const Island& island, std::optional<Color> goal, Standing& standing,
               Budget& budget) {
  const RegionGraph& graph = island.graph();
  const std::optional<RowSolver> row =
      RowSolver::solve(graph, RowSolver::Game::free, [&] { return budget.poll(); });
  if (!row) {
    return false;
  }
  std::vector<Tap> taps;
  for (const auto [region, color] : row->answer(island.inner_color(goal))) {
    taps.push_back(island.tap_on(region, color));
  }
  standing.offer(std::move(taps));
  standing.raise(std::nullopt,
                 {row->optimum(), "row " + std::to_string(island.outer_cell(0)) + '\n'});
  const std::vector<int> optima = row->optima(graph.color_count());
  for (Color color = 0; color < graph.color_count(); ++color) {
    if (!graph.regions_of(color).empty()) {
      standing.raise(island.outer_color(color), {optima[color]});
    }
  }
  return true;
}

}  // namespace floodit::detail
