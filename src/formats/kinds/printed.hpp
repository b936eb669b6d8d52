// The command's own text output, pasted back.
#pragma once

#include <floodit/formats.hpp>
#include <string_view>

#include "formats/board_builder.hpp"
#include "formats/lines.hpp"

namespace floodit::detail {

/// Such as `Board 1 (a.txt, line 1): 5x4, hex, 3 colours, read as grid, goal 2`.
bool is_printed_heading(std::string_view text);

/// The board below such a heading, with the rules that it states.
Puzzle read_printed(Lines& lines, const ReadOptions& options);

/// Whether the line is the legend or the answer, which follow the rows.
bool ends_printed_rows(std::string_view text);

/// Takes all that follows the rows, and builds the board with the legend's names as labels.
Board finish_printed(Lines& lines, BoardBuilder& builder, std::size_t columns);

}  // namespace floodit::detail
