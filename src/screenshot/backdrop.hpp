#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// Tells the screen behind the board from a flooded area. Both are large and plain, but only the
/// flooded area ends on the lattice's lines.
void mark_backdrop(const Pixels& pixels, const Lattice& lattice, Cells& cells);

}  // namespace floodit::detail::screenshot
