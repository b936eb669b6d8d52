#pragma once

#include "engine/budget.hpp"
#include "graph/region_graph.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// Whether the board is long and narrow enough to try layers on.
bool suits_layers(const RegionGraph& graph, int blind_steps);

/// Runs the layered search on the calling thread: narrowed for a short answer, then whole. It gives
/// up by counts alone, so which search finds the answer does not depend on the clock.
///
/// Requires an answer in `best`, and that nothing has polled the budget or logged a core. If the
/// bound rises, the question is settled or the budget has stopped, so no core can follow.
void search_layers(const RegionGraph& graph, Resources resources, Best& best, Budget& budget,
                   Counters& counters);

}  // namespace floodit::detail
