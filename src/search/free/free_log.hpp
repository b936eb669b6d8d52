#pragma once

#include <optional>
#include <string>
#include <vector>

#include "search/free/blobs.hpp"
#include "search/free/islands.hpp"

// The lines of a certificate for the free game. docs/proofs.md has the format.
namespace floodit::detail {

std::string outpost_line(const Island& island, const std::vector<Region>& outposts);

/// From a search that was refuted. `color_numbers` is from `proof_color_numbers`.
std::string refutation_lines(const Island& island, const Slots& slots, std::optional<Shade> goal,
                             const BlobLayers& kept, const std::vector<Color>& color_numbers);

}  // namespace floodit::detail
