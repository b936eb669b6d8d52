#include "screenshot/islands.hpp"

#include "screenshot/backdrop.hpp"
#include "screenshot/buttons.hpp"
#include "screenshot/extent.hpp"

namespace floodit::detail::screenshot {
namespace {

/// Marks the plain areas of the screen's colour that reach out of the board.
using Sea = Raster<std::uint8_t>;

int sea_in(const Sea& sea, const Rectangle& part) {
  return count_points(part, [&](int x, int y) { return sea.contains(x, y) && sea.at(x, y) != 0; });
}

bool is_wet(const Cell& cell, Rgb screen) {
  return cell.clear && contrast(cell.color, screen) <= same_paint;
}

Sea find_sea(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
             const std::vector<Region>& areas, Rgb screen) {
  Sea sea(cells.width(), cells.height());
  const auto is_open = [&](Point place) {
    return is_wet(cells.at(place), screen) &&
           std::any_of(directions.begin(), directions.end(), [&](Point direction) {
             return !cells.contains(place + direction) &&
                    !has_seam(pixels, lattice, place, place + direction, screen);
           });
  };
  for (const Region& area : areas) {
    if (std::any_of(area.begin(), area.end(), is_open)) {
      for (const Point place : area) {
        sea.at(place) = is_wet(cells.at(place), screen) ? 1 : 0;
      }
    }
  }
  return sea;
}

struct Island {
  Rectangle box;
  Region tiles;
};

/// The connected groups of cells that are whole tiles. Text and most buttons are not.
std::vector<Island> find_islands(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                                 const std::vector<Region>& areas, const Sea& sea) {
  const auto is_land = [&](Point place) { return sea.at(place) == 0 && cells.at(place).clear; };
  Raster<std::uint8_t> tile(cells.width(), cells.height());
  for (const Region& area : areas) {
    int faults = 0;
    for (const Point place : area) {
      const Cell& cell = cells.at(place);
      faults += static_cast<int>(!is_land(place) || cell.foreign);
      for (const Point direction : directions) {
        const Point other = place + direction;
        const auto inside = probe(pixels, lattice, place, 0.33 * direction.x, 0.33 * direction.y);
        const bool ends = !cells.contains(other) || !alike(cell, cells.at(other));
        faults +=
            static_cast<int>(ends && (ignores_line(pixels, lattice, place, direction, cell.color) ||
                                      !inside || contrast(*inside, cell.color) > 2 * same_color));
      }
    }
    for (const Point place : area) {
      tile.at(place) = 6 * faults < static_cast<int>(area.size()) ? 1 : 0;
    }
  }
  std::vector<Island> islands;
  for (Region& region : find_regions(cells.width(), cells.height(), [&](Point a, Point b) {
         return tile.at(a) != 0 && tile.at(b) != 0;
       })) {
    if (tile.at(region.front()) != 0) {
      Rectangle box{region.front().x, region.front().y, 1, 1};
      for (const Point place : region) {
        box = united(box, {place.x, place.y, 1, 1});
      }
      islands.push_back({box, std::move(region)});
    }
  }
  return islands;
}

/// The number of lines between the two; negative if they overlap.
int lines_between(const Rectangle& a, const Rectangle& b) {
  const Rectangle both = united(a, b);
  return std::max(both.width - a.width - b.width, both.height - a.height - b.height);
}

bool is_button(const Cells& cells, const Island& island, const Rectangle& board) {
  const bool beside =
      island.box.x >= board.x + board.width || island.box.x + island.box.width <= board.x;
  return lines_between(island.box, board) >= 0 &&
         count_buttons(cells, beside ? Rectangle{island.box.x, 0, 1, cells.height()}
                                     : Rectangle{0, island.box.y, cells.width(), 1}) > 0;
}

bool is_nearly_clear(const Cells& cells, const Rectangle& part) {
  const auto is_unclear = [&](int x, int y) { return !cells.at(x, y).clear; };
  return count_points(part, is_unclear) <= area_of(part) / 100;
}

Rectangle gather_islands(const Cells& cells, std::vector<Island> islands, const Rectangle& found) {
  const auto weight = [&](const Island& island) {
    return std::count_if(island.tiles.begin(), island.tiles.end(), [&](Point place) {
      return shared_area({place.x, place.y, 1, 1}, found) > 0;
    });
  };
  Rectangle board = std::max_element(islands.begin(), islands.end(), [&](auto& a, auto& b) {
                      return weight(a) < weight(b);
                    })->box;
  std::stable_sort(islands.begin(), islands.end(), [&](const Island& a, const Island& b) {
    return lines_between(a.box, board) < lines_between(b.box, board);
  });
  const std::vector<Rgb> palette = rough_palette(cells, united(found, board));
  // Twice, since what seems to stand apart from a piece of the board may lie within the whole.
  for (std::size_t turn = 0; turn < 2 * islands.size(); ++turn) {
    const Island& island = islands[turn % islands.size()];
    const Rectangle wider = united(board, island.box);
    const bool lengthens =
        std::max(wider.width, wider.height) > std::max(board.width, board.height);
    const bool belongs = !lengthens || (is_among(cells.at(island.tiles.front()).color, palette) &&
                                        !is_button(cells, island, board));
    if (wider != board && belongs && is_nearly_clear(cells, wider)) {
      board = wider;
    }
  }
  return board;
}

/// Whole lines may be under water. Most boards are square, so they are put where the sea lies.
Rectangle squared(const Sea& sea, const Rectangle& board) {
  const auto [x, y, width, height] = board;
  const int missing = std::abs(width - height);
  const bool wide = width > height;
  const int first = sea_in(sea, side_of(board, wide ? Point{0, -1} : Point{-1, 0}));
  const int last = sea_in(sea, side_of(board, wide ? Point{0, 1} : Point{1, 0}));
  const int side = std::max(width, height);
  const bool before = 2 * first >= side || first >= last;
  const Rectangle added = wide ? Rectangle{x, before ? y - missing : y + height, width, missing}
                               : Rectangle{before ? x - missing : x + width, y, missing, height};
  return 2 * std::max(first, last) >= side && sea_in(sea, added) == area_of(added)
             ? united(board, added)
             : board;
}

}  // namespace

Rectangle span_islands(const Pixels& pixels, const Lattice& lattice, Cells& cells,
                       const Rectangle& found, Rgb screen) {
  // Each island costs a look at the whole board, and a flood leaves few.
  constexpr std::size_t most_islands = 200;
  if (count_points(found, [&](int x, int y) { return is_wet(cells.at(x, y), screen); }) == 0) {
    return found;
  }
  const std::vector<Region> areas = find_plain_areas(pixels, lattice, cells);
  const Sea sea = find_sea(pixels, lattice, cells, areas, screen);
  if (sea_in(sea, found) == 0) {
    return found;
  }
  std::vector<Island> islands = find_islands(pixels, lattice, cells, areas, sea);
  if (islands.empty() || islands.size() > most_islands) {
    return found;
  }
  for_each_point(bounds_of(cells),
                 [&](int x, int y) { cells.at(x, y).backdrop = sea.at(x, y) != 0; });
  const Rectangle land = gather_islands(cells, std::move(islands), found);
  return squared(sea, without_buttons(pixels, lattice, cells, land, screen));
}

}  // namespace floodit::detail::screenshot
