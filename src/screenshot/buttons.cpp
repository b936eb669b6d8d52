#include "screenshot/buttons.hpp"

#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {
namespace {

/// The outermost line of `box` in this direction, and the rest.
std::pair<Rectangle, Rectangle> peel(const Rectangle& box, Point outward) {
  const Rectangle rest{box.x + (outward.x < 0 ? 1 : 0), box.y + (outward.y < 0 ? 1 : 0),
                       box.width - std::abs(outward.x), box.height - std::abs(outward.y)};
  const Rectangle line{outward.x > 0 ? box.x + rest.width : box.x,
                       outward.y > 0 ? box.y + rest.height : box.y, outward.x != 0 ? 1 : box.width,
                       outward.y != 0 ? 1 : box.height};
  return {line, rest};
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
    for_each_point({0, 0, steps, steps}, [&](int x, int y) {
      const auto color =
          probe(pixels, lattice, {column, row}, (x + 0.5) / steps - 0.5, (y + 0.5) / steps - 0.5);
      ++samples;
      bare += static_cast<int>(color && contrast(*color, screen) <= same_paint);
    });
  });
  return static_cast<double>(bare) / std::max(samples, 1);
}

bool is_all_backdrop(const Cells& cells, const Rectangle& line) {
  bool all = true;
  for_each_point(line, [&](int x, int y) { all = all && cells.at(x, y).backdrop; });
  return all;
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
      const auto [line, rest] = peel(board, outward);
      if (count_buttons(cells, line) == 0) {
        break;
      }
      least_share = std::min(least_share, screen_share(pixels, lattice, cells, line, screen));
      board = rest;
    }
    // A row of the board may show each colour once too, but it leaves no more room than the others.
    if (board != extent &&
        least_share > screen_share(pixels, lattice, cells, board, screen) + 0.08) {
      while (area_of(board) > 0 && is_all_backdrop(cells, peel(board, outward).first)) {
        board = peel(board, outward).second;
      }
      return board;
    }
  }
  return extent;
}

}  // namespace floodit::detail::screenshot
