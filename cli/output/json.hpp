#pragma once

#include <floodit/json.hpp>
#include <string>

#include "batch/input.hpp"

namespace floodit::cli {

/// One line of JSON Lines, safe for a terminal.
std::string json_line(const JsonObject& object);

/// The board's number, and the file unless that is empty.
JsonObject board_heading(const Item& item, const std::string& file);

/// A board's line: that heading, the members, and any `doubts`.
std::string board_line(const Item& item, JsonObject members, const std::string& file);

}  // namespace floodit::cli
