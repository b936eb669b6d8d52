#pragma once

#include <string>
#include <string_view>

namespace floodit::detail {

/// How the Android app's links begin. The puzzle's name, a colon and the ID follow.
inline constexpr std::string_view android_scheme = "sgtpuzzles:";

bool is_tatham_link(std::string_view text);

/// With its escapes undone. Throws `std::invalid_argument` if the link names another puzzle, whose
/// IDs may look just like Flood's.
std::string id_in_link(std::string_view link);

}  // namespace floodit::detail
