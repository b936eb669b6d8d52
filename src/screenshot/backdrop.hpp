#pragma once

#include "screenshot/cells.hpp"
#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {

/// Whether a line or a gap parts two neighbours that have this colour.
[[nodiscard]] bool has_seam(const Pixels& pixels, const Lattice& lattice, Point from, Point to,
                            Rgb color);

/// Whether the cell's colour runs past the lattice's line on this side.
[[nodiscard]] bool ignores_line(const Pixels& pixels, const Lattice& lattice, Point place,
                                Point direction, Rgb color);

/// The areas of one colour that no line or gap divides.
[[nodiscard]] std::vector<Region> find_plain_areas(const Pixels& pixels, const Lattice& lattice,
                                                   const Cells& cells);

/// Tells the screen behind the board from a flooded area. Both are large and plain, but only the
/// flooded area ends on the lattice's lines.
void mark_backdrop(const Pixels& pixels, const Lattice& lattice, Cells& cells);

}  // namespace floodit::detail::screenshot
