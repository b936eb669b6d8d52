#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// Reads a board of triangles as KAMI 2 shows it, with its area in `pixels`; nothing if the picture
/// is of something else. Throws `InputError` for triangles that cannot be read.
[[nodiscard]] std::optional<Screenshot> read_triangles(const Pixels& pixels,
                                                       const ScreenshotOptions& options);

}  // namespace floodit::detail::screenshot
