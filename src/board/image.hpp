#pragma once

#include <string_view>

namespace floodit::detail {

/// Whether a PNG or a JPEG could begin so. A damaged one is still no text.
bool begins_an_image(std::string_view first_bytes);

}  // namespace floodit::detail
