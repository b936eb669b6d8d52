#pragma once

#include <floodit/error.hpp>
#include <optional>
#include <string>
#include <vector>

#include "formats/kinds/literal.hpp"

namespace floodit::detail {

/// What a board's object says. A member that is null counts as absent.
struct Members {
  /// A list is the grid alone. Adds a doubt for each key that seems meant to count, but does not.
  Members(const Literal& value, std::vector<Remark>& doubts);

  std::optional<Literal> grid, nodes, edges, directed;
  std::optional<Literal> start, neighbors, wrap, wall, rules;
  std::optional<Literal> played, played_cells, limit, par, palette, fills;
  std::optional<Literal> target_color, max_steps;
};

/// Each throws `InputError` if the value is not of that kind. `what` names what was expected.
std::string_view as_scalar(const Literal& value, std::string_view what);
int as_number(const Literal& value, std::string_view what);
std::optional<Literal> first_of_list(const Literal& value, std::string_view what);

std::optional<bool> as_flag(const Literal& value);

}  // namespace floodit::detail
