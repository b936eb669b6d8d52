#pragma once

#include <floodit/board.hpp>
#include <vector>

namespace floodit::test {

/// The optimum of the free game on a connected graph of 2 to about 20 nodes, if it is sparse. This
/// is Meeks and Scott's recurrence over all connected sets, with nothing pruned. It reaches boards
/// that `oracle_optimum` cannot, and like that shares no code with the library.
int optimum_by_all_sets(const Board& graph);

/// For each colour, the fewest moves that end a board of one row in it, by a recurrence over its
/// intervals. It reaches hundreds of cells.
std::vector<int> optima_of_path(const Board& row);

/// The same for a tree in which every node but 0 has one lower neighbour, by a recurrence over its
/// subtrees. It reaches hundreds of nodes if the branches are few and short.
std::vector<int> optima_of_tree(const Board& tree);

}  // namespace floodit::test
