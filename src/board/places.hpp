// How moves and messages name a cell.
#pragma once

#include <floodit/board.hpp>
#include <floodit/error.hpp>

namespace floodit::detail {

/// "3,4", or a node's name in a graph.
inline std::string place_of(const Board& board, Position cell) {
  return board.is_graph() && cell.row == 0
             ? board.node_name(cell.column)
             : std::to_string(cell.row) + "," + std::to_string(cell.column);
}

/// Names the first of the cells, and carries all.
inline Phrase cell_phrase(const Board& board, std::vector<Position> cells) {
  const bool is_node = board.is_graph() && cells[0].row == 0;
  const std::vector<std::string>& ids = board.node_ids();
  const auto node = static_cast<std::size_t>(cells[0].column);
  // A message has room for the blanks that a move has not.
  const bool has_blanks = is_node && node < ids.size() && ids[node].find(' ') != std::string::npos;
  std::string text =
      (is_node ? "node " : "cell ") + (has_blanks ? ids[node] : place_of(board, cells[0]));
  return {.text = std::move(text), .cells = std::move(cells)};
}

}  // namespace floodit::detail
