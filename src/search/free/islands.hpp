#pragma once

#include <floodit/board.hpp>
#include <optional>
#include <span>
#include <vector>

#include "board/neighbors.hpp"
#include "graph/region_graph.hpp"

namespace floodit::detail {

/// One connected part of a board, as a board of its own that is played from the best start.
class Island {
 public:
  /// `cells`, in rising order, and `whole` must outlive it.
  Island(const Board& whole, std::span<const Cell> cells);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const RegionGraph& graph() const { return graph_; }

  /// These four give what the whole board calls it.
  [[nodiscard]] Color outer_color(Color color) const { return colors_[color]; }
  [[nodiscard]] Cell outer_cell(Region region) const { return outer(graph_.first_cell(region)); }
  [[nodiscard]] Tap outer_tap(Cell cell, Color color) const {
    return {position_of(whole_, outer(cell)), outer_color(color)};
  }
  [[nodiscard]] Tap tap_on(Region region, Color color) const {
    return outer_tap(graph_.first_cell(region), color);
  }
  /// The island's name for a colour of the whole board, if it has a region of it.
  [[nodiscard]] std::optional<Color> inner_color(std::optional<Color> color) const;

 private:
  [[nodiscard]] Cell outer(Cell cell) const { return is_alone_ ? cell : cells_[cell]; }
  [[nodiscard]] Board cut_out() const;

  const Board& whole_;
  std::span<const Cell> cells_;
  /// Whether it is most of the board and all of its cells, so that a copy of that serves.
  bool is_alone_;
  /// In rising order.
  std::vector<Color> colors_;
  Board board_;
  RegionGraph graph_;
};

/// The cells of each island, in rising order. The smallest island is first.
std::vector<std::vector<Cell>> cells_of_islands(const Board& board);

}  // namespace floodit::detail
