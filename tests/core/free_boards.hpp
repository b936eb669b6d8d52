#pragma once

#include <algorithm>

#include "support.hpp"

namespace floodit::test {

/// Seeded boards of the free game.
class FreeBoards : public Boards {
 public:
  using Boards::Boards;

  /// A tree with a few more edges and no two neighbours alike, where one flood often falls short.
  Board sparse(int nodes, int colors) {
    std::vector<Color> cells = {0};
    std::vector<Edge> edges;
    for (int node = 1; node < nodes; ++node) {
      const int parent = between(std::max(0, node - between(1, 4)), node - 1);
      edges.emplace_back(node, parent);
      const auto shift = static_cast<Color>(between(1, colors - 1));
      cells.push_back((cells[static_cast<std::size_t>(parent)] + shift) %
                      static_cast<Color>(colors));
      if (between(0, 7) == 0) {
        edges.emplace_back(node, between(0, node));
      }
    }
    return freed(Board::graph(cells, edges));
  }

  /// With any neighbours, and perhaps islands.
  Board of_cells(int rows, int columns, int colors) {
    Board board = varied(random(rows, columns, colors));
    const std::vector<Color>& cells = board.cells();
    return std::count(cells.begin(), cells.end(), wall) < std::ssize(cells)
               ? freed(board)
               : freed(random(rows, columns, colors));
  }

  /// Within the oracle's reach.
  Board tiny() {
    const int colors = between(2, 5);
    const int cells = between(4, 14 - colors - colors / 4);
    const int rows = between(1, 3);
    return between(0, 1) == 0 ? sparse(cells, colors)
                              : of_cells(rows, (cells + rows - 1) / rows, colors);
  }

  /// A third of them get a goal.
  Board freed(Board board) {
    const auto goal = static_cast<Color>(between(0, static_cast<int>(board.color_count()) - 1));
    board.set_rules(
        {.free = true, .goal = between(0, 2) == 0 ? std::optional(goal) : std::nullopt});
    return board;
  }
};

}  // namespace floodit::test
