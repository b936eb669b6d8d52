#pragma once

#include <string_view>

namespace floodit::detail {

/// What opens each of KAMI's levels.
inline constexpr std::string_view kami_tag = "<PuzzleData";

}  // namespace floodit::detail
