#pragma once

#include <string>

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// An everyday name for each colour, no two alike. A colour with no rival gets the plain name.
[[nodiscard]] std::vector<std::string> name_colors(const std::vector<Rgb>& colors);

}  // namespace floodit::detail::screenshot
