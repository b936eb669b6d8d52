#pragma once

#include <cstdint>
#include <cstdlib>
#include <floodit/floodit.hpp>
#include <random>
#include <string>
#include <vector>

#include "lanes/instruction_set.hpp"

namespace floodit::test {

/// The number of cases to try: a fifth with FLOODIT_BRIEF=1, which the sanitizers' usual runs set.
inline int sampled(int cases) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no test changes the environment.
  return std::getenv("FLOODIT_BRIEF") == nullptr ? cases : (cases + 4) / 5;
}

/// For a test of one long case.
#define SKIP_IF_BRIEF()                     \
  if (floodit::test::sampled(2) < 2) {      \
    GTEST_SKIP() << "FLOODIT_BRIEF is set"; \
  }

/// Seeded boards, the same on every platform.
class Boards {
 public:
  explicit Boards(std::uint32_t seed) : random_(seed) {}

  int between(int low, int high) {
    return low + static_cast<int>(random_() % static_cast<std::uint32_t>(high - low + 1));
  }

  Board random(int rows, int columns, int colors) {
    std::vector<Color> cells(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
    for (Color& cell : cells) {
      cell = static_cast<Color>(between(0, colors - 1));
    }
    return {rows, columns, cells};
  }

  Board with_any_start(Board board) {
    const int row = between(0, board.rows() - 1);
    board.set_start({row, between(0, board.columns() - 1)});
    return board;
  }

  Board from_the_middle(int rows, int columns, int colors) {
    Board board = random(rows, columns, colors);
    board.set_start({rows / 2, columns / 2});
    return board;
  }

  /// Within the oracle's reach: from one cell, one row and one colour up to 7x7, any start.
  Board small() {
    const int rows = between(1, 7);
    const int columns = between(1, 7);
    const int cells = rows * columns;
    if (cells <= 10 && between(0, 3) == 0) {
      return with_any_start(all_distinct(rows, columns));
    }
    const int most_colors = cells <= 16 ? 9 : 2 + 80 / cells;
    return with_any_start(random(rows, columns, between(1, most_colors)));
  }

  /// The board as a graph, or with other neighbours, perhaps wrapped or with walls.
  /// Some of these cannot be played.
  Board varied(Board board) {
    const int count = static_cast<int>(board.cells().size());
    if (between(0, 4) == 0) {
      std::vector<Edge> edges;
      for (int node = 1; node < count; ++node) {
        edges.emplace_back(node, between(std::max(0, node - 3), node - 1));
        edges.emplace_back(node, between(std::max(0, node - 8), node));
      }
      return with_any_start(Board::graph(board.cells(), edges));
    }
    const auto neighbors = static_cast<Neighbors>(between(0, int{neighbors_names.size()} - 1));
    const bool may_wrap = (neighbors < Neighbors::hex || board.rows() % 2 == 0) &&
                          (neighbors != Neighbors::triangle || board.columns() % 2 == 0);
    board.set_neighbors(neighbors, between(0, 1) == 1 && may_wrap);
    std::vector<Color> cells = board.cells();
    for (int walls = between(-count / 4, count / 4); walls > 0; --walls) {
      cells[static_cast<std::size_t>(between(0, count - 1))] = wall;
    }
    board.set_cells(cells);
    return board;
  }

  static bool is_playable(const Board& board) {
    try {
      board.require_playable();
      return true;
    } catch (const std::invalid_argument&) {
      return false;
    }
  }

  static Board all_distinct(int rows, int columns) {
    std::vector<Color> cells;
    cells.reserve(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns));
    for (int cell = 0; cell < rows * columns; ++cell) {
      cells.push_back(static_cast<Color>(cell));
    }
    return {rows, columns, cells};
  }

 private:
  std::mt19937 random_;
};

/// For failure messages.
inline std::string show(const Board& board) {
  std::string text =
      "start " + std::to_string(board.start().row) + "," + std::to_string(board.start().column);
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    text += cell % static_cast<std::size_t>(board.columns()) == 0 ? '\n' : ' ';
    text += std::to_string(board.cells()[cell]);
  }
  return text;
}

inline std::vector<detail::InstructionSet> instruction_sets() {
  std::vector<detail::InstructionSet> sets;
  for (int set = 0; set <= static_cast<int>(detail::best_instruction_set()); ++set) {
    sets.push_back(static_cast<detail::InstructionSet>(set));
  }
  return sets;
}

inline Options unlimited() { return {.time_limit = std::nullopt}; }

}  // namespace floodit::test
