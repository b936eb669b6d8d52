#pragma once

#include <floodit/board.hpp>
#include <string>
#include <vector>

#include "colors/rgb.hpp"

namespace floodit::detail {

/// Whether both have a hue, and nobody would take the two hues for one.
[[nodiscard]] bool differ_in_hue(Rgb a, Rgb b);

/// An everyday name for each colour, no two alike. A colour with no rival gets the plain name.
[[nodiscard]] std::vector<std::string> name_colors(const std::vector<Rgb>& colors);

/// A board with these colours, named and with their fills.
[[nodiscard]] Board colored_board(int rows, int columns, std::vector<Color> cells,
                                  const std::vector<Rgb>& colors);

}  // namespace floodit::detail
