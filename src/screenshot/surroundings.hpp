// Colours that may be the screen's and not the board's.
#pragma once

#include "screenshot/cells.hpp"

namespace floodit::detail::screenshot {

/// The commonest colour just outside the extent.
[[nodiscard]] std::optional<Rgb> color_around(const Pixels& pixels, const Lattice& lattice,
                                              const Rectangle& extent);

/// The commonest colour of the outermost cells.
[[nodiscard]] std::optional<Rgb> rim_color(const Cells& cells, const Rectangle& extent);

/// The colour just outside the extent or, if that fills the picture, the colour of a plain rim.
[[nodiscard]] std::optional<Rgb> screen_color(const Pixels& pixels, const Lattice& lattice,
                                              const Cells& cells, const Rectangle& extent);

/// The colours of the lines that cross the extent and run on into the screen, as a gap does between
/// the board and buttons that line up with it.
[[nodiscard]] std::vector<Rgb> gap_colors(const Pixels& pixels, const Lattice& lattice,
                                          const Cells& cells, const Rectangle& extent);

}  // namespace floodit::detail::screenshot
