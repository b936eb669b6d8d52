#pragma once

#include <string>
#include <string_view>

namespace floodit::detail {

/// The digits that Simon Tatham's Flood makes of a seed. Its random bytes are SHA-1 of a counter
/// that the seed starts. Requires two cells or more, and 2 to 10 colours.
std::string tatham_cells(std::string_view seed, std::size_t count, unsigned colors);

}  // namespace floodit::detail
