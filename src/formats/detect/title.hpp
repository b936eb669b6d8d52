#pragma once

#include <floodit/formats.hpp>
#include <string>

#include "formats/lines.hpp"

namespace floodit::detail {

/// Takes a title or a row of column names from above a board. Returns a doubt if what it took
/// could have been a row of the board; else nothing.
std::string skip_title(Lines& lines, const ReadOptions& options);

}  // namespace floodit::detail
