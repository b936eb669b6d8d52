#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// The board, if one of its colours is the `screen`'s: a flood of that colour has no edge, and the
/// other cells lie in it like islands. Returns `found` otherwise. Marks the open sea as backdrop.
[[nodiscard]] Rectangle span_islands(const Pixels& pixels, const Lattice& lattice, Cells& cells,
                                     const Rectangle& found, Rgb screen);

}  // namespace floodit::detail::screenshot
