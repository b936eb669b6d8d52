#pragma once

#include <floodit/error.hpp>
#include <string_view>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// Whether the input is the page's links, perhaps among talk. A link above another board is only
/// where that came from, and gets a doubt unless it is in a comment. Takes no line.
bool is_links(Lines& lines, std::vector<Remark>& doubts);

/// Whether a line with no link can be passed over, being neither a board nor a piece of a link.
/// `following` has the lines after it.
bool is_talk(std::string_view text, Lines& following);

}  // namespace floodit::detail
