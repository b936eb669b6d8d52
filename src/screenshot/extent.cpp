// First the busiest rectangle, which is surely board; then outwards over the flooded area, a line
// at a time, while the colours are the board's.
#include "screenshot/extent.hpp"

#include "screenshot/buttons.hpp"
#include "screenshot/islands.hpp"
#include "screenshot/regions.hpp"
#include "screenshot/surroundings.hpp"

namespace floodit::detail::screenshot {
namespace {

/// Only a region's corner counts in favour: the plain cells along the outside of the board also
/// differ from a neighbour, but in one direction alone.
int evidence(const Cells& cells, int x, int y) {
  const Cell& cell = cells.at(x, y);
  if (cell.foreign) {
    return -2000;
  }
  if (!cell.clear) {
    return -100;
  }
  if (cell.backdrop) {
    return -70;
  }
  const auto changes = [&](int dx, int dy) {
    return cells.contains(x + dx, y + dy) && differ(cell, cells.at(x + dx, y + dy));
  };
  return (changes(1, 0) || changes(-1, 0)) && (changes(0, 1) || changes(0, -1)) ? 100 : -1;
}

/// Kadane's maximum-sum search, over every band of columns.
Rectangle busiest_part(const Cells& cells) {
  const bool turned = cells.width() > cells.height();
  const int breadth = std::min(cells.width(), cells.height());
  const int length = std::max(cells.width(), cells.height());
  Raster<std::int64_t> sums(length, breadth + 1);
  for_each_point({0, 0, length, breadth}, [&](int along, int band) {
    sums.at(along, band + 1) = sums.at(along, band) + (turned ? evidence(cells, along, band)
                                                              : evidence(cells, band, along));
  });
  Rectangle best;
  std::int64_t best_sum = 0;
  for (int first = 0; first < breadth; ++first) {
    for (int end = first + 1; end <= breadth; ++end) {
      std::int64_t sum = 0;
      for (int along = 0, start = 0; along < length; ++along) {
        sum += sums.at(along, end) - sums.at(along, first);
        if (sum <= 0) {
          sum = 0;
          start = along + 1;
        } else if (sum > best_sum) {
          best_sum = sum;
          best = {first, start, end - first, along + 1 - start};
        }
      }
    }
  }
  return turned ? Rectangle{best.y, best.x, best.height, best.width} : best;
}

/// `foreign_share` of the line may be foreign.
bool continues_board(const Cells& cells, const Rectangle& line, const std::vector<Rgb>& palette,
                     double foreign_share) {
  const int length = area_of(line);
  if (shared_area(line, bounds_of(cells)) < length) {
    return false;
  }
  int familiar = 0;
  int backdrop = 0;
  int foreign = 0;
  for_each_point(line, [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    if (cell.foreign) {
      ++foreign;
    } else if (cell.clear && is_among(cell.color, palette)) {
      ++(cell.backdrop ? backdrop : familiar);
    }
  });
  return foreign <= foreign_share * length && 4 * familiar >= length &&
         4 * (familiar + backdrop) >= 3 * length;
}

/// The last few cells of a game may form a clump with no flooded cell among them.
std::vector<Rgb> palette_around(const Cells& cells, const Rectangle& core) {
  constexpr int clump = 12;
  if (area_of(core) > clump) {
    return rough_palette(cells, core);
  }
  const int x = std::max(0, core.x - 1);
  const int y = std::max(0, core.y - 1);
  return rough_palette(cells, {x, y, core.x + core.width - x, core.y + core.height - y});
}

Rectangle grow_extent(const Cells& cells, Rectangle extent, double foreign_share = 0) {
  if (area_of(extent) == 0) {
    return {};
  }
  const std::vector<Rgb> palette = palette_around(cells, extent);
  for (Rectangle before; before != extent;) {
    before = extent;
    for (const Point outward : {Point{-1, 0}, Point{0, -1}, Point{1, 0}, Point{0, 1}}) {
      if (const Rectangle line = side_of(extent, outward, 1);
          continues_board(cells, line, palette, foreign_share)) {
        extent = united(extent, line);
      }
    }
  }
  return extent;
}

int corner_count(const Cells& cells, const Rectangle& part, Rgb excepted) {
  return count_points(part, [&](int x, int y) {
    return evidence(cells, x, y) > 0 && contrast(cells.at(x, y).color, excepted) > same_paint;
  });
}

bool has_shade(const Cells& cells, const Rectangle& part, Rgb color) {
  const auto matches = [&](int x, int y) {
    return contrast(cells.at(x, y).color, color) <= same_color;
  };
  return count_points(part, matches) > 0;
}

/// Whether a line of foreign cells runs along some side. A few may be a shade of a textured colour.
bool is_fenced(const Cells& cells, const Rectangle& part) {
  const auto is_foreign = [&](int x, int y) {
    return cells.contains(x, y) && cells.at(x, y).foreign;
  };
  return std::any_of(directions.begin(), directions.end(), [&](Point outward) {
    const Rectangle line = side_of(part, outward, 1);
    return 8 * count_points(line, is_foreign) >= 7 * area_of(line);
  });
}

/// A panel or margin that happens to end on the lattice looks like a flooded area, and a row of
/// buttons like a row of cells. But a colour of the board shows all over it: if nearly all the
/// variety fits in a rectangle without `suspect`, that rectangle is the board.
void shed_color(Cells& cells, Rectangle& extent, Rgb suspect) {
  const auto matches = [&](int x, int y) {
    return contrast(cells.at(x, y).color, suspect) <= same_paint;
  };
  if (count_points(extent, matches) == 0) {
    return;
  }
  Cells without = cells;
  for_each_point(bounds_of(cells),
                 [&](int x, int y) { without.at(x, y).foreign |= matches(x, y); });
  const Rectangle rest = grow_extent(without, busiest_part(without));
  if (std::min(rest.width, rest.height) >= 4 && area_of(rest) >= 25 &&
      (is_fenced(without, rest) || !has_shade(cells, rest, suspect)) &&
      10 * corner_count(cells, rest, suspect) >= 7 * corner_count(cells, extent, suspect)) {
    cells = std::move(without);
    // A stray cell of that shade does not end the board.
    extent = grow_extent(cells, rest, 0.2);
  }
}

}  // namespace

std::vector<Rgb> rough_palette(const Cells& cells, const Rectangle& part) {
  constexpr std::size_t most = 48;
  std::vector<Rgb> palette;
  for_each_point(part, [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    if (cell.clear && !cell.backdrop && palette.size() < most && !is_among(cell.color, palette)) {
      palette.push_back(cell.color);
    }
  });
  return palette;
}

Rectangle find_extent(const Pixels& pixels, const Lattice& lattice, Cells& cells) {
  Rectangle extent = grow_extent(cells, busiest_part(cells));
  for (const bool outside : {true, false, true}) {
    if (const auto suspect =
            outside ? color_around(pixels, lattice, extent) : rim_color(cells, extent)) {
      shed_color(cells, extent, *suspect);
    }
  }
  for (const Rgb suspect : gap_colors(pixels, lattice, cells, extent)) {
    shed_color(cells, extent, suspect);
  }
  const auto screen = screen_color(pixels, lattice, cells, extent);
  if (!screen) {
    return extent;
  }
  return span_islands(pixels, lattice, cells,
                      without_buttons(pixels, lattice, cells, extent, *screen), *screen);
}

Rectangle resize_extent(const Cells& cells, const Rectangle& found, int columns, int rows) {
  const Totals worths(cells, [&](int x, int y) {
    const bool inside = shared_area({x, y, 1, 1}, found) > 0;
    return (inside ? 3 : 0) + (inside && evidence(cells, x, y) > 0 ? 1 : 0) -
           (cells.at(x, y).clear ? 0 : 2);
  });
  // Ties go to the top left, where a flooded area that looks like the backdrop would be.
  Rectangle best;
  int best_sum = 0;
  for_each_point({0, 0, cells.width() - columns + 1, cells.height() - rows + 1}, [&](int x, int y) {
    if (const int sum = worths.in({x, y, columns, rows}); sum > best_sum) {
      best_sum = sum;
      best = {x, y, columns, rows};
    }
  });
  return best;
}

}  // namespace floodit::detail::screenshot
