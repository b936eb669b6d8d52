#pragma once

#include <vector>

#include "formats/detect/title.hpp"
#include "formats/format.hpp"

namespace floodit::detail {

/// The format that the input is in: `given`, unless that is null. Takes the lines above it into
/// `title`, but leaves those above rows to their parser. Adds a question to `doubts` if the input
/// may as well be in another. Throws `InputError` if it is empty.
const Format& find_format(Lines& lines, const Format* given, const ReadOptions& options,
                          Title& title, std::vector<Remark>& doubts);

/// The format that the line announces, or null.
const Format* format_by_signature(std::string_view text);

}  // namespace floodit::detail
