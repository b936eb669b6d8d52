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
      cells.push_back(other_than(cells[static_cast<std::size_t>(parent)], colors));
      if (between(0, 7) == 0) {
        edges.emplace_back(node, between(0, node));
      }
    }
    return freed(Board::graph(cells, edges));
  }

  /// A row with no two neighbours alike.
  Board path(int cells, int colors) {
    std::vector<Color> row = {0};
    while (std::ssize(row) < cells) {
      row.push_back(other_than(row.back(), colors));
    }
    return {1, cells, row};
  }

  /// Two rows that each read the same backwards, and then one cell changed. It takes little more
  /// than half its length, which keeps the search quick, but only if two floods are joined.
  Board mirrored_path(int quarter, int colors) {
    std::vector<Color> row = {0};
    for (int part = 0; part < 2; ++part) {
      const std::vector<Color> half = path(quarter + 1, colors).cells();
      row.insert(row.end(), half.begin() + 1, half.end());
      row.insert(row.end(), half.rbegin() + 1, half.rend());
    }
    Color& flaw = row[static_cast<std::size_t>(between(0, 4 * quarter))];
    flaw = other_than(flaw, colors);
    return {1, 4 * quarter + 1, row};
  }

  /// The row with some branches of up to `longest` nodes that may branch from each other.
  Board tree(const Board& row, int branches, int longest) {
    std::vector<Color> cells = row.cells();
    std::vector<Edge> edges;
    for (std::size_t node = 1; node < cells.size(); ++node) {
      edges.emplace_back(node, node - 1);
    }
    for (; branches > 0; --branches) {
      auto parent = static_cast<std::size_t>(between(0, static_cast<int>(cells.size()) - 1));
      for (int left = between(1, longest); left > 0; --left, parent = cells.size() - 1) {
        edges.emplace_back(cells.size(), parent);
        cells.push_back(other_than(cells[parent], static_cast<int>(row.color_count())));
      }
    }
    return Board::graph(cells, edges);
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

 private:
  Color other_than(Color color, int colors) {
    return (color + static_cast<Color>(between(1, colors - 1))) % static_cast<Color>(colors);
  }
};

}  // namespace floodit::test
