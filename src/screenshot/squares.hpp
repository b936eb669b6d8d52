#pragma once

#include <floodit/screenshot.hpp>

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// Reads a grid of squares, with its area in `pixels`. Throws `InputError` if there is none.
[[nodiscard]] Screenshot read_squares(const Pixels& pixels, const ScreenshotOptions& options);

}  // namespace floodit::detail::screenshot
