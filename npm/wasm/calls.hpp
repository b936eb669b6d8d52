#pragma once

#include <string_view>

#include "request.hpp"

namespace floodit::wasm {

/// Runs the package's function of that name. `input` is a board's text, or a picture's pixels.
JsonValue call(std::string_view name, std::string_view input, Request& request);

// format_calls.cpp
JsonValue call_read(std::string_view input, Request& request);
JsonValue call_write(std::string_view input, Request& request);

// search_calls.cpp
JsonValue call_solve(std::string_view input, Request& request);
JsonValue call_hint(std::string_view input, Request& request);
JsonValue call_review(std::string_view input, Request& request);
JsonValue call_play(std::string_view input, Request& request);

// level_calls.cpp
JsonValue call_generate(std::string_view input, Request& request);
JsonValue call_rate(std::string_view input, Request& request);

// check_calls.cpp
JsonValue call_check_proof(std::string_view input, Request& request);
JsonValue call_check_proofs(std::string_view input, Request& request);
JsonValue call_grade(std::string_view input, Request& request);

// picture_calls.cpp
JsonValue call_render(std::string_view input, Request& request);
JsonValue call_render_frames(std::string_view input, Request& request);
JsonValue call_read_screenshot(std::string_view input, Request& request);
JsonValue call_is_image(std::string_view input, Request& request);
JsonValue call_tiling(std::string_view input, Request& request);

}  // namespace floodit::wasm
