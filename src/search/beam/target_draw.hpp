#pragma once

#include <cstdint>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// At most `most` regions outside the set `common`, spread evenly; all of them if they fit.
/// `needed`, which must be outside the set, is among them. A beam exploits any gap between
/// its targets, so each keeps the others away.
std::vector<Region> draw_targets(const RegionGraph& graph, const std::uint64_t* common,
                                 Region needed, std::size_t most);

}  // namespace floodit::detail
