#pragma once

#include <optional>

#include "picture/page.hpp"

namespace floodit::detail::picture {

/// Arranges a view, with cells that keep it within bounds. `options` must outlive it. Throws as
/// `render_svg` does, before drawing anything.
Scene lay_out(const Board& board, const RenderOptions& options, View view, const Bounds& bounds);

// Each view is `std::nullopt` if it would be out of bounds, and else refers to the page.
std::optional<Scene> last_step(const Page& page, const BoardDrawer& drawer);
std::optional<Scene> sheet(const Page& page, const BoardDrawer& drawer);
/// Lists the moves under the board, so that the first step alone still tells the solution.
std::optional<Scene> animation(const Page& page, const BoardDrawer& drawer);
/// Throws `std::invalid_argument` for too many moves.
std::optional<Scene> card(const Page& page, const BoardDrawer& drawer);

CellStyle card_style(const Page& page);

}  // namespace floodit::detail::picture
