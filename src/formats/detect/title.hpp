#pragma once

#include <floodit/formats.hpp>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// Takes a title or a row of column names from above a board, with a doubt if what it took could
/// matter. Throws `InputError` for a row of the board with a note beside it.
void skip_title(Lines& lines, const ReadOptions& options, std::vector<Remark>& doubts);

/// Takes that many lines from above an ID or a list, with a doubt if they could matter.
void take_heading(Lines& lines, std::size_t count, std::vector<Remark>& doubts);

}  // namespace floodit::detail
