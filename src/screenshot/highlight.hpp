#pragma once

#include <floodit/error.hpp>

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// Restores a cell whose shade is on no other, and is another colour dimmed or lit, as under a
/// pointer. Returns a doubt unless that is plainly so, or plainly not. `screen` is the colour
/// behind the board, which shows through a cell that fades, and `wanted` the number of colours, if
/// known.
[[nodiscard]] std::optional<Remark> undo_highlight(Cells& cells, std::optional<Rgb> screen,
                                                   std::optional<int> wanted);

}  // namespace floodit::detail::screenshot
