#include "screenshot/refine.hpp"

namespace floodit::detail::screenshot {
namespace {

/// How far past the lattice's line the colour changes, in cells. A gap counts half for each side.
double border_shift(const Pixels& pixels, const Candidate& candidate, Point from, Point step) {
  constexpr int samples = 24;
  constexpr double window = 0.6;
  const Rgb before = candidate.cells.at(from).color;
  const Rgb after = candidate.cells.at(from + step).color;
  const int near = contrast(before, after) / 2;
  int balance = 0;
  for (int sample = 0; sample < samples; ++sample) {
    const double along = 0.5 + window * ((sample + 0.5) / samples - 0.5);
    if (const auto color = probe(pixels, candidate.lattice, from, along * step.x, along * step.y)) {
      balance += static_cast<int>(contrast(*color, before) < near) -
                 static_cast<int>(contrast(*color, after) < near);
    }
  }
  return window * balance / (2 * samples);
}

/// By least squares.
Axis refine_axis(const Pixels& pixels, const Candidate& candidate, const Axis& axis, Point step) {
  const Cells& cells = candidate.cells;
  double count = 0;
  double lines = 0;
  double squares = 0;
  double shifts = 0;
  double products = 0;
  for_each_point({0, 0, cells.width() - step.x, cells.height() - step.y}, [&](int x, int y) {
    if (differ(cells.at(x, y), cells.at(x + step.x, y + step.y))) {
      const double line = x * step.x + y * step.y + 1;
      const double shift = border_shift(pixels, candidate, {x, y}, step);
      ++count;
      lines += line;
      squares += line * line;
      shifts += shift;
      products += line * shift;
    }
  });
  const int length = step.x != 0 ? pixels.width() : pixels.height();
  const double spread = count * squares - lines * lines;
  if (spread < 1) {
    return cover(axis.origin, axis.pitch, length);
  }
  const double stretch = std::clamp((count * products - lines * shifts) / spread, -0.1, 0.1);
  return cover(axis.pixel((shifts - stretch * lines) / count), axis.pitch * (1 + stretch), length);
}

}  // namespace

Lattice refine_lattice(const Pixels& pixels, const Candidate& candidate) {
  return {refine_axis(pixels, candidate, candidate.lattice.across, {1, 0}),
          refine_axis(pixels, candidate, candidate.lattice.down, {0, 1})};
}

}  // namespace floodit::detail::screenshot
