#pragma once

#include "board/neighbors.hpp"
#include "graph/merges.hpp"

namespace floodit::detail {

/// `RegionGraph::of_all_islands`, as coach/hint.cpp names it.
struct RegionMap : RegionGraph {
  using Merge = detail::Merge;

  explicit RegionMap(const Board& board) : RegionGraph(of_all_islands(board)) {}

  template <class Visit>
  void for_each_merge(Visit visit) const {
    detail::for_each_merge(*this, visit);
  }
};

}  // namespace floodit::detail
