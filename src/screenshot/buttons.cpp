#include "screenshot/buttons.hpp"

#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {
namespace {

/// `box` without its outermost line in that direction.
Rectangle peeled(const Rectangle& box, Point outward) {
  return {box.x + (outward.x < 0 ? 1 : 0), box.y + (outward.y < 0 ? 1 : 0),
          box.width - std::abs(outward.x), box.height - std::abs(outward.y)};
}

/// How much of the screen shows round the tiles of `part`.
double screen_share(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                    const Rectangle& part, Rgb screen) {
  constexpr int steps = 10;
  int samples = 0;
  int bare = 0;
  for_each_point(part, [&](int column, int row) {
    if (contrast(cells.at(column, row).color, screen) <= same_paint) {
      return;
    }
    samples += steps * steps;
    bare += count_samples(pixels, lattice, {column, row}, steps, screen, same_paint);
  });
  return static_cast<double>(bare) / std::max(samples, 1);
}

bool is_all_backdrop(const Cells& cells, const Rectangle& line) {
  return count_points(line, [&](int x, int y) { return !cells.at(x, y).backdrop; }) == 0;
}

}  // namespace

int count_buttons(const Cells& cells, const Rectangle& line) {
  std::vector<Cell> buttons;
  bool repeats = false;
  bool parted = true;
  for_each_point(line, [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    const bool counts = cell.clear && !cell.backdrop;
    if (counts && !repeats && (parted || differ(buttons.back(), cell))) {
      repeats = std::any_of(buttons.begin(), buttons.end(),
                            [&](const Cell& button) { return !differ(button, cell); });
      buttons.push_back(cell);
    }
    parted = !counts;
  });
  return repeats || buttons.size() < 3 ? 0 : static_cast<int>(buttons.size());
}

Rectangle without_buttons(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                          const Rectangle& extent, Rgb screen) {
  constexpr int deepest = 3;
  constexpr int smallest_board = 4;
  if (extent.width == extent.height) {
    return extent;
  }
  for (const Point outward : directions) {
    Rectangle board = extent;
    double least_share = 1;
    for (int depth = 0; depth < deepest && std::min(board.width, board.height) > smallest_board;
         ++depth) {
      const Rectangle line = side_of(board, outward);
      if (count_buttons(cells, line) == 0) {
        break;
      }
      least_share = std::min(least_share, screen_share(pixels, lattice, cells, line, screen));
      board = peeled(board, outward);
    }
    // A row of the board may show each colour once too, but it leaves no more room than the others.
    if (board != extent &&
        least_share > screen_share(pixels, lattice, cells, board, screen) + 0.08) {
      while (area_of(board) > 0 && is_all_backdrop(cells, side_of(board, outward))) {
        board = peeled(board, outward);
      }
      return board;
    }
  }
  return extent;
}

}  // namespace floodit::detail::screenshot
