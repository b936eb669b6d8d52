// The views that show whole positions. Each is `std::nullopt` if it would be out of bounds, and
// else refers to the page.
#pragma once

#include <optional>

#include "picture/page.hpp"

namespace floodit::detail::picture {

std::optional<Scene> last_step(const Page& page, const BoardDrawer& drawer);
std::optional<Scene> sheet(const Page& page, const BoardDrawer& drawer);
/// Lists the moves under the board, so that the first step alone still tells the solution.
std::optional<Scene> animation(const Page& page, const BoardDrawer& drawer);

}  // namespace floodit::detail::picture
