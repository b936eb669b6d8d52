#pragma once

#include <string_view>

namespace floodit::detail {

/// Whether the line begins as a KAMI 2 level does, even if the rest is damaged.
bool is_kami2_level(std::string_view text);

}  // namespace floodit::detail
