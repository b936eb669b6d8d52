#pragma once

#include "engine/budget.hpp"
#include "search/free/standing.hpp"

namespace floodit::detail {

/// Whether the regions lie in one row that fits the memory. A short one is as quick by the
/// searches.
bool is_long_row(const RegionGraph& graph, std::size_t memory);

/// Solves a long row from its best start, unless the budget ends first, so no core can follow.
/// `log` may be null, and must have passed nothing on.
void flood_row(const RegionGraph& graph, ProofLog* log, Best& best, Budget& budget);

/// Gives an island that is a long row all its bounds in the free game, and an answer for the goal.
/// Returns false if the budget ends first.
bool paint_row(const Island& island, std::optional<Color> goal, Standing& standing, Budget& budget);

}  // namespace floodit::detail
