#pragma once

#include <functional>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// A whole answer that begins with `other_moves`, has its finishing moves put in, and lets the
/// traffic player go on from where they end.
///
/// It surveys the board again whenever 1/`effort` of what was left has been touched, so it takes
/// about `effort` passes over the board. Once `keep_going` returns false it surveys no more.
std::vector<Color> complete_answer(const RegionGraph& graph, const std::vector<Color>& other_moves,
                                   std::size_t effort, const std::function<bool()>& keep_going,
                                   Region start = RegionGraph::start);

/// The same with an effort that takes a few milliseconds at most, or else the least there is.
std::vector<Color> complete_answer(const RegionGraph& graph, const std::vector<Color>& other_moves,
                                   Region start = RegionGraph::start);

}  // namespace floodit::detail
