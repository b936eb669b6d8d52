#pragma once

#include <floodit/formats.hpp>
#include <string>

namespace floodit::detail {

/// Almost any text has rows of words or characters. So where `format` was only a guess, this looks
/// at what they are: it throws `InputError` for what is plainly no board, and doubts what may be.
void judge_guess(Puzzle& puzzle, const ReadOptions& options, const std::string& format);

/// A slip such as `NaN` among numbers, or `red.` beside `red`, would pass for one more colour.
void doubt_stray_colors(Puzzle& puzzle);

}  // namespace floodit::detail
