#pragma once

#include "engine/best.hpp"
#include "engine/budget.hpp"
#include "engine/resources.hpp"
#include "graph/region_graph.hpp"

namespace floodit::detail {

/// Whether the board is long and narrow enough to try layers on.
bool suits_layers(const RegionGraph& graph, int blind_steps);

/// Runs the layered search on the calling thread, until it ends or gives up. Requires an answer in
/// `best`, and that nothing has polled the budget or been logged.
///
/// `has_rival` is whether the prover could find the answer instead. Which of them does must not
/// depend on the clock, so the layers then give up by counts alone.
///
/// Returns whether the bound, and so the certificate, is now the layers'. No core may follow then.
bool search_layers(const RegionGraph& graph, Resources resources, bool has_rival, Best& best,
                   Budget& budget, Counters& counters);

}  // namespace floodit::detail
