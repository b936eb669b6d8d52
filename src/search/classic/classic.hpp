#pragma once

#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// What the two classic searches need from whoever runs them.
class Referee {
 public:
  Referee() = default;
  Referee(const Referee&) = delete;
  Referee& operator=(const Referee&) = delete;
  virtual ~Referee() = default;

  /// The longest answer that is still of interest: shorter than a real one already found.
  [[nodiscard]] virtual int longest_wanted() const = 0;
  virtual void offer(Region start, std::vector<Color> answer) = 0;
  virtual void raise_bound(int lower_bound) = 0;
  /// Called for each state. Returns whether to go on.
  virtual bool visit() = 0;
};

/// Depth-first branch and bound.
void search_dfs(const RegionGraph& graph, Referee& referee);

/// IDA*: depth-first searches under a limit that rises from the estimate.
void search_ida(const RegionGraph& graph, Referee& referee);

}  // namespace floodit::detail
