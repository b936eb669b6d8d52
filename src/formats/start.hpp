#pragma once

#include <floodit/board.hpp>
#include <string_view>

namespace floodit::detail {

/// In place of a cell: `Rules::best_start`.
inline constexpr std::string_view best_start_name = "best";

/// The cell that a name such as "center" or "2,3" stands for; it may be off the board.
/// Throws `std::invalid_argument` for any other text.
Position find_start(std::string_view name, int rows, int columns);

/// The same for a board, which may also be a graph with such a node.
Position find_start(std::string_view name, const Board& board);

/// "whose nodes are a, b, c and more", for a message about a graph.
std::string its_nodes(const Board& graph);

}  // namespace floodit::detail
