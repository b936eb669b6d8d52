#pragma once

#include <string_view>
#include <vector>

#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// The pen strokes that write the text around the place (0, 0). A character that the font lacks
/// is written as a box.
Lines lettering(const Labels& labels);

/// The characters in UTF-8 text.
std::size_t character_count(std::string_view text);

}  // namespace floodit::detail::picture
