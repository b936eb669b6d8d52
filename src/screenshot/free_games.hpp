#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// Reads a screen of KAMI or Overflowing Palette, with its rules; nothing if it is of neither.
[[nodiscard]] std::optional<Screenshot> read_free_game(const Pixels& pixels,
                                                       const ScreenshotOptions& options);

}  // namespace floodit::detail::screenshot
