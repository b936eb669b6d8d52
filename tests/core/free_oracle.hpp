#pragma once

#include <floodit/board.hpp>

namespace floodit::test {

/// The optimum of the free game on a connected graph of 2 to about 20 nodes, if it is sparse. This
/// is Meeks and Scott's recurrence over all connected sets, with nothing pruned. It reaches boards
/// that `oracle_optimum` cannot, and like that shares no code with the library.
int optimum_by_all_sets(const Board& graph);

}  // namespace floodit::test
