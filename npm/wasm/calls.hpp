#pragma once

#include <string_view>

#include "request.hpp"

namespace floodit::wasm {

/// Runs the package's function of that name. `input` is a board's text, or a picture's pixels.
Json call(std::string_view name, std::string_view input, Request& request);

}  // namespace floodit::wasm
