#pragma once

#include "screenshot/ruling.hpp"

namespace floodit::detail::screenshot {

inline constexpr const char* paper_game = "KAMI";

/// Reads a board of `size` cells if it is of creased paper under uneven light, as KAMI's is.
[[nodiscard]] std::optional<Screenshot> read_paper(const Pixels& pixels, const Ruling& creases,
                                                   Point size, std::optional<int> colors);

}  // namespace floodit::detail::screenshot
