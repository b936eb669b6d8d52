#pragma once

#include "screenshot/pixels.hpp"

namespace floodit::detail::screenshot {

/// Evenly spaced cells along one direction, in pixels.
struct Axis {
  double origin = 0;
  double pitch = 1;
  int count = 0;

  /// Cell 2 begins at 2 and has its centre at 2.5.
  [[nodiscard]] double pixel(double place) const { return origin + place * pitch; }
};

/// The cells that fit in `length` pixels, or nearly fit, with a line at `edge`.
[[nodiscard]] Axis cover(double edge, double pitch, int length);

/// Cells that cover the whole picture, of which the board may be a part.
struct Lattice {
  Axis across;
  Axis down;

  [[nodiscard]] double cell_area() const { return across.pitch * down.pitch; }
  [[nodiscard]] Rectangle pixel_area(const Rectangle& cells) const;
};

/// The pixel `across` and `down` cells from the centre of `cell`; nothing outside the picture.
[[nodiscard]] inline std::optional<Rgb> probe(const Pixels& pixels, const Lattice& lattice,
                                              Point cell, double across, double down) {
  return probe(pixels, lattice.across.pixel(cell.x + 0.5 + across),
               lattice.down.pixel(cell.y + 0.5 + down));
}

/// Of `steps` by `steps` points spread over the cell, those within `tolerance` of the colour.
[[nodiscard]] inline int count_samples(const Pixels& pixels, const Lattice& lattice, Point cell,
                                       int steps, Rgb color, int tolerance) {
  return count_points({0, 0, steps, steps}, [&](int x, int y) {
    const auto found =
        probe(pixels, lattice, cell, (x + 0.5) / steps - 0.5, (y + 0.5) / steps - 0.5);
    return found && contrast(*found, color) <= tolerance;
  });
}

/// The lattice that divides the picture exactly.
[[nodiscard]] Lattice even_lattice(const Pixels& pixels, int columns, int rows);

/// Lattices that the patches of colour inside `part` suggest. Most will be wrong.
class LatticeFinder {
 public:
  explicit LatticeFinder(const Pixels& pixels);

  [[nodiscard]] std::vector<Lattice> propose(const Rectangle& part) const;
  /// The patches of each common size. No group is empty.
  [[nodiscard]] std::vector<std::vector<Rectangle>> like_patches() const;

 private:
  Rectangle picture_;
  /// The patches, as seen at each of several scales.
  std::vector<std::vector<Rectangle>> views_;
};

}  // namespace floodit::detail::screenshot
