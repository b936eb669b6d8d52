#pragma once

#include <floodit/grade.hpp>
#include <string>
#include <vector>

namespace floodit::detail {

/// Why the moves do not solve the board; empty if they do.
std::string fault_in(const Board& board, const std::vector<Tap>& moves);

}  // namespace floodit::detail
