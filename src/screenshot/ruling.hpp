#pragma once

#include "screenshot/lattice.hpp"

namespace floodit::detail::screenshot {

/// How much each column of pixels, and each row, looks like a line between cells.
struct Ruling {
  std::vector<double> across;
  std::vector<double> down;
};

/// Lines where the colour changes, however faintly.
[[nodiscard]] Ruling ruling_of_creases(const Pixels& pixels);

/// Lines that are darker than what lies beside them.
[[nodiscard]] Ruling ruling_of_gaps(const Pixels& pixels);

/// The lattice over the whole picture that best fits a board of `size` cells, nearly square.
/// Nothing if the picture is too small for one.
[[nodiscard]] std::optional<Lattice> fit_ruling(const Ruling& ruling, Point size);

}  // namespace floodit::detail::screenshot
