#pragma once

#include <floodit/formats.hpp>
#include <string>

namespace floodit::detail {

/// Almost any text has rows of words or characters. So where `format` was only detected, this
/// doubts cells that may be prose, labels, or marks for walls.
void doubt_cells(Puzzle& puzzle, const ReadOptions& options, const std::string& format);

/// A slip such as `NaN` among numbers, or `bleu` beside `blue`, would pass for one more colour.
void doubt_slips(Puzzle& puzzle);

}  // namespace floodit::detail
