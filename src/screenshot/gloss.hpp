#pragma once

#include "screenshot/ruling.hpp"

namespace floodit::detail::screenshot {

inline constexpr const char* gloss_game = "Overflowing Palette";

/// Reads a board of `size` cells if it is of glossy tiles with dark gaps, as Overflowing Palette's
/// is. Its goal is the colour of its frame.
[[nodiscard]] std::optional<Screenshot> read_gloss(const Pixels& pixels, const Ruling& gaps,
                                                   Point size, std::optional<int> colors);

}  // namespace floodit::detail::screenshot
