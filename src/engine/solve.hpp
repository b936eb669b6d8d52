#pragma once

#include <floodit/solve.hpp>

#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// `solve` on an instruction set that the processor has. The result is the same on all.
Result solve_on(InstructionSet instruction_set, const Board& board, const Options& options);

/// The same for a playable board of the fixed game, with valid options.
Result solve_fixed(InstructionSet instruction_set, const Board& board, const Options& options);
/// Likewise, of the free game.
Result solve_free(InstructionSet instruction_set, const Board& board, const Options& options);

}  // namespace floodit::detail
