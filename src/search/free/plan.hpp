#pragma once

#include <vector>

#include "search/free/blobs.hpp"

namespace floodit::detail {

struct RegionMove {
  Region region;
  Color color;
};

/// Moves that make the blob one colour, and are no more than its cost.
std::vector<RegionMove> moves_for(const RegionGraph& graph, const Slots& slots, const Blobs& blobs,
                                  std::uint32_t blob);

}  // namespace floodit::detail
