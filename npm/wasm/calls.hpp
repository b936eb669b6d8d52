#pragma once

#include <string_view>

#include "request.hpp"

namespace floodit::wasm {

/// Runs the package's function of that name. `input` is a board's text, or a picture's pixels.
Json call(std::string_view name, std::string_view input, Request& request);

// format_calls.cpp
Json call_read(std::string_view input, Request& request);
Json call_write(std::string_view input, Request& request);

// search_calls.cpp
Json call_solve(std::string_view input, Request& request);
Json call_hint(std::string_view input, Request& request);
Json call_review(std::string_view input, Request& request);
Json call_play(std::string_view input, Request& request);

// level_calls.cpp
Json call_generate(std::string_view input, Request& request);
Json call_rate(std::string_view input, Request& request);

// check_calls.cpp
Json call_check_proof(std::string_view input, Request& request);
Json call_check_proofs(std::string_view input, Request& request);
Json call_grade(std::string_view input, Request& request);

// picture_calls.cpp
Json call_render(std::string_view input, Request& request);
Json call_render_frames(std::string_view input, Request& request);
Json call_read_screenshot(std::string_view input, Request& request);
Json call_is_image(std::string_view input, Request& request);
Json call_tiling(std::string_view input, Request& request);

}  // namespace floodit::wasm
