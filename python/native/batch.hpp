#pragma once

#include <floodit/solve.hpp>
#include <optional>
#include <vector>

namespace floodit::python {

/// Solves the boards side by side, sharing out the options' threads and memory. Only the calling
/// thread polls `cancelled`; after it returns true, boards that were not begun have no result.
std::vector<std::optional<Result>> solve_batch(const std::vector<const Board*>& boards,
                                               const Options& options);

}  // namespace floodit::python
