#pragma once

#include <string>
#include <vector>

#include "board/remark.hpp"
#include "formats/format.hpp"

namespace floodit::detail {

/// The format that the input is in, after taking any title. Throws `InputError` if the input is
/// empty or two formats fit, and adds to `doubts` where it prefers one.
const Format& detect_format(Lines& lines, const ReadOptions& options, std::vector<Remark>& doubts);

/// The format that the line announces, or null.
const Format* format_by_signature(std::string_view text);

/// Takes any title above the input, if its format can have one.
void skip_file_title(Lines& lines, const ReadOptions& options, const Format& format,
                     std::vector<Remark>& doubts);

}  // namespace floodit::detail
