#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// The number of colours in a row or column that shows each just once, backdrop aside, as a line of
/// buttons does; 0 if a colour comes again or there are fewer than three.
[[nodiscard]] int count_buttons(const Cells& cells, const Rectangle& line);

/// `extent` without buttons that stand so close to the board as to pass for its last cells.
[[nodiscard]] Rectangle without_buttons(const Pixels& pixels, const Lattice& lattice,
                                        const Cells& cells, const Rectangle& extent, Rgb screen);

}  // namespace floodit::detail::screenshot
