#pragma once

#include <floodit/formats.hpp>
#include <string_view>

namespace floodit::detail {

/// Throws `std::invalid_argument`, listing the board's colours, if it has no such colour.
Color find_goal(const Board& board, std::string_view name);

/// Throws `std::invalid_argument` for options that would suit no board.
void check_layout_options(const ReadOptions& options, std::string_view format);

/// Lays out a puzzle that a parser gave, and then makes the moves that it says were played.
/// Throws `std::invalid_argument` for an option that cannot be applied, or that would change the
/// position that those moves led to.
void lay_out_and_play(Puzzle& puzzle, const ReadOptions& options);

}  // namespace floodit::detail
