#pragma once

#include <floodit/solve.hpp>

#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// `solve` for a playable board of the free game, with valid options.
Result solve_free(InstructionSet instruction_set, const Board& board, const Options& options);

}  // namespace floodit::detail
