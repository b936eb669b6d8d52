#pragma once

#include <string>
#include <string_view>

namespace floodit::detail {

bool is_tatham_link(std::string_view text);

/// With its escapes undone. Throws `std::invalid_argument` if the link names another puzzle, whose
/// IDs may look just like Flood's.
std::string id_in_link(std::string_view link);

}  // namespace floodit::detail
