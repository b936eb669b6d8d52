#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// The distinct colours of the clear cells in `part`, backdrop aside. Gives up after a few dozen.
[[nodiscard]] std::vector<Rgb> rough_palette(const Cells& cells, const Rectangle& part);

/// The cells that make up the board; empty if none look like one. Marks cells as foreign.
[[nodiscard]] Rectangle find_extent(const Pixels& pixels, const Lattice& lattice, Cells& cells);

/// The extent of the given size that agrees best with `found`; empty if there is no room.
[[nodiscard]] Rectangle resize_extent(const Cells& cells, const Rectangle& found, int columns,
                                      int rows);

}  // namespace floodit::detail::screenshot
