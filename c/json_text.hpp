// Takes a request apart as text. A board then reaches the reader as it was written, and a large one
// needs no tree of values.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::c {

/// A value in a request. Replies are `JsonValue`s.
using Json = nlohmann::json;

/// Throws `std::invalid_argument` unless the text is a JSON object. Gives it with nothing around.
std::string_view checked_object(std::string_view text);

/// The items of a list, or the keys and values of an object in turn. Requires checked JSON.
std::vector<std::string_view> parts_of(std::string_view json);

/// Requires checked JSON, and takes 2.0 as 2. Throws `std::invalid_argument`, naming `what`, if it
/// is nested so deeply that a copy could exhaust the stack.
Json parsed(std::string_view json, const std::string& what);

}  // namespace floodit::c
