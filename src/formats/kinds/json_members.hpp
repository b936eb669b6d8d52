#pragma once

#include <floodit/formats.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/kinds/literal.hpp"

namespace floodit::detail {

/// What a board's object says. A member that is null counts as absent.
struct Members {
  /// A list is the grid alone. Adds a doubt for each other key that seems to state a rule, unless
  /// an option settles it. Throws `InputError` for an unknown member of `rules`.
  Members(const Literal& value, const ReadOptions& options, std::vector<Remark>& doubts);

  /// `board` and `colors` stand in for `grid` and `nodes`, and are then copied to those.
  std::optional<Literal> grid, board, nodes, colors, edges, directed;
  std::optional<Literal> start, neighbors, wrap, wall, free, best_start, goal;
  std::optional<Literal> played, played_cells, limit, par, palette, fills;
  std::optional<Literal> target_color, max_steps, turns;
};

}  // namespace floodit::detail
