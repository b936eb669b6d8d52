// What is drawn over a cell, such as the ring on the start in floodit's own pictures.
#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// On a board of plain square tiles, gives a cell that is mostly covered the colour of its corners.
void see_past_marks(const Pixels& pixels, const Lattice& lattice, Cells& cells);

/// The cell with a ring drawn in it, if there is just one.
[[nodiscard]] std::optional<Point> find_ringed_cell(const Pixels& pixels, const Lattice& lattice,
                                                    const Cells& cells);

}  // namespace floodit::detail::screenshot
