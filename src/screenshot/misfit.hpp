#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// How much the picture changes within the cells, for each unit that it changes between them. Near
/// 0 for a board, and near 1 for a photograph or for a lattice that ignores the board's edges.
/// Shading and symbols that cells of one colour share do not count.
[[nodiscard]] double measure_misfit(const Pixels& pixels, const Lattice& lattice,
                                    const Cells& cells);

}  // namespace floodit::detail::screenshot
