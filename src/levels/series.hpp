#pragma once

#include <floodit/error.hpp>
#include <floodit/generate.hpp>
#include <optional>

namespace floodit::detail {

/// Whether the cells, walls aside, have more than one colour.
bool is_mixed(const std::vector<Color>& cells);

/// What came of one board of a series.
struct Attempt {
  std::optional<Level> level;
  /// Why the series ends here; empty if it goes on.
  Remark failure = {};
};

/// Changes board `number` cell by cell until it fits. The changes depend on proved figures alone.
Attempt climb(const Series& series, std::uint64_t number, const Options& options);

}  // namespace floodit::detail
