#pragma once

#include <string>
#include <vector>

#include "board/remark.hpp"
#include "formats/lines.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {

/// Finds what a spreadsheet or pandas puts around a board: takes a first row that only numbers
/// the columns, and returns how many first columns are empty or only number the rows.
std::size_t skip_sheet_labels(Lines& lines, RowStyle style, std::vector<Remark>& doubts);

}  // namespace floodit::detail
