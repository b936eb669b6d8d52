#pragma once

#include <floodit/floodit.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "batch/input.hpp"

namespace floodit::cli {

using Json = nlohmann::ordered_json;

/// One line of JSON Lines, safe for a terminal. Bytes that are not UTF-8 become U+FFFD.
std::string json_line(const Json& value);

/// A board's line: its number, its file if there are several, the members of an object from
/// `write_json`, and any `doubts`.
std::string board_line(const Item& item, std::string_view members);

/// Likewise, for a board that has no result.
std::string error_line(const Item& item, const std::string& message);

/// The object with the members of one from `write_json` added.
Json joined(Json object, const std::string& members);

/// The object with the puzzle's `doubts`, if it has any.
Json with_doubts(Json object, const Puzzle& puzzle);

}  // namespace floodit::cli
