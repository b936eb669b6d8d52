#pragma once

#include <floodit/error.hpp>
#include <floodit/generate.hpp>
#include <optional>

#include "board/neighbors.hpp"

namespace floodit::detail {

/// The cells that are no walls, in order.
std::vector<Cell> open_cells(const Board& board);

/// Whether the cells, walls aside, have more than one colour.
bool is_mixed(const std::vector<Color>& cells);

/// What came of one board of a series.
struct Attempt {
  std::optional<Level> level;
  /// Why the series ends here; empty if it goes on.
  Remark failure = {};
};

/// Changes board `number` cell by cell until it fits. The changes depend on proved pars alone.
Attempt climb(const Series& series, std::uint64_t number, const Options& options);

}  // namespace floodit::detail
