#include "screenshot/drawing.hpp"

#include <map>

#include "colors/everyday_names.hpp"
#include "screenshot/marks.hpp"

namespace floodit::detail::screenshot {
namespace {

constexpr int smallest_tile = 7;

/// `inked` counts the pixels of each line that are not paper. The ring may graze a gap, and a white
/// symbol may take up most of a line through a tile.
std::optional<Axis> axis_of_tiles(const std::vector<int>& inked) {
  const int most = *std::max_element(inked.begin(), inked.end());
  const auto is_tile = [&](int count) { return count > 0 && 2 * count > most; };
  const auto first = std::find_if(inked.begin(), inked.end(), is_tile);
  const auto end = std::find_if(inked.rbegin(), inked.rend(), is_tile).base();
  const auto length = static_cast<int>(end - first) + 1;
  for (int pitch = smallest_tile + 1; pitch <= length; ++pitch) {
    bool fits = length % pitch == 0;
    for (int line = pitch - 1; fits && line < length - 1; line += pitch) {
      fits = !is_tile(first[line]) && is_tile(first[line - 1]) && is_tile(first[line + 1]);
    }
    if (fits) {
      return Axis{static_cast<double>(first - inked.begin()) - 0.5, static_cast<double>(pitch),
                  length / pitch};
    }
  }
  return std::nullopt;
}

/// By its outermost pixels, which symbols do not reach. `purity` is the share that agree exactly.
Cell read_tile(const Pixels& pixels, const Rectangle& tile) {
  std::map<std::uint32_t, int> counts;
  Cell cell{.color = {}, .clear = true};
  int most = 0;
  const int last = tile.width - 1;
  for (int step = 0; step < last; ++step) {
    for (const Point offset :
         {Point{step, 0}, Point{last, step}, Point{last - step, last}, Point{0, last - step}}) {
      const Rgb color = pixels.at(Point{tile.x, tile.y} + offset);
      if (const int count = ++counts[packed(color)]; count > most) {
        most = count;
        cell.color = color;
      }
    }
  }
  cell.purity = static_cast<float>(most) / static_cast<float>(4 * last);
  return cell;
}

std::optional<Lattice> lattice_of_tiles(const Pixels& pixels) {
  std::vector<int> by_column(static_cast<std::size_t>(pixels.width()));
  std::vector<int> by_row(static_cast<std::size_t>(pixels.height()));
  for_each_point(bounds_of(pixels), [&](int x, int y) {
    const int inked = contrast(pixels.at(x, y), pixels.at(0, 0)) > 0 ? 1 : 0;
    by_column[static_cast<std::size_t>(x)] += inked;
    by_row[static_cast<std::size_t>(y)] += inked;
  });
  const auto across = axis_of_tiles(by_column);
  const auto down = axis_of_tiles(by_row);
  if (!across || !down || across->pitch != down->pitch) {
    return std::nullopt;
  }
  return Lattice{*across, *down};
}

/// Nothing unless the tiles are even, but for the one with the ring.
std::optional<Cells> read_tiles(const Pixels& pixels, const Lattice& lattice) {
  Cells cells(lattice.across.count, lattice.down.count);
  const int side = nearest_integer(lattice.across.pitch) - 1;
  int uneven = 0;
  for_each_point(bounds_of(cells), [&](int column, int row) {
    const int x = nearest_integer(lattice.across.pixel(column) + 0.5);
    const int y = nearest_integer(lattice.down.pixel(row) + 0.5);
    Cell& cell = cells.at(column, row) = read_tile(pixels, {x, y, side, side});
    // The ring covers the whole rim of a very small tile but for its corners.
    if (cell.purity < 0.5F) {
      cell.color = pixels.at(x, y);
      ++uneven;
    }
  });
  return uneven <= 1 && cells.values().size() > 1 ? std::optional(std::move(cells)) : std::nullopt;
}

std::optional<Board> board_of_tiles(const Cells& cells) {
  constexpr std::size_t most_colors = 256;
  constexpr std::uint32_t wall_fill = 0x4A4F57;
  std::map<std::uint32_t, Color> numbers = {{wall_fill, wall}};
  std::vector<Rgb> colors;
  std::vector<Color> numbered;
  for (const Cell& cell : cells.values()) {
    const auto [entry, is_new] = numbers.emplace(packed(cell.color), colors.size());
    if (is_new) {
      colors.push_back(cell.color);
    }
    numbered.push_back(entry->second);
  }
  if (colors.empty() || colors.size() > most_colors) {
    return std::nullopt;
  }
  return colored_board(cells.height(), cells.width(), std::move(numbered), colors);
}

}  // namespace

std::optional<Screenshot> read_own_drawing(const Pixels& pixels) {
  const auto lattice = lattice_of_tiles(pixels);
  const auto cells = lattice ? read_tiles(pixels, *lattice) : std::nullopt;
  const auto start = cells ? find_ringed_cell(pixels, *lattice, *cells) : std::nullopt;
  auto board = start ? board_of_tiles(*cells) : std::nullopt;
  if (!board || board->at({start->y, start->x}) == wall) {
    return std::nullopt;
  }
  board->set_start({start->y, start->x});
  const Rectangle area = lattice->pixel_area(bounds_of(*cells));
  return Screenshot{std::move(*board), area};
}

}  // namespace floodit::detail::screenshot
