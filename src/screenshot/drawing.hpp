#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// The board in a picture that is still as floodit drew it: nothing but even, square tiles a pixel
/// apart on plain paper, one of them ringed. That fixes the cells, their colours and the start.
[[nodiscard]] std::optional<Screenshot> read_own_drawing(const Pixels& pixels);

}  // namespace floodit::detail::screenshot
