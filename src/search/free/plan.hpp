#pragma once

#include <vector>

#include "search/free/blobs.hpp"
#include "search/free/islands.hpp"

namespace floodit::detail {

/// Taps that make the last of the blobs one colour, and are no more than its cost.
std::vector<Tap> taps_for(const Island& island, const Slots& slots, const Blobs& blobs);

}  // namespace floodit::detail
