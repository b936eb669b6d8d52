#pragma once

#include "engine/budget.hpp"
#include "graph/region_graph.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// `Algorithm::automatic`: raises the bound and shortens the answer by turns, until they meet
/// or the budget ends. `counters` is kept up to date even if it throws.
void solve_anytime(const RegionGraph& graph, Resources resources, Best& best, Budget& budget,
                   Counters& counters);

}  // namespace floodit::detail
