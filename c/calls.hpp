// The calls, which docs/c.md lists.
#pragma once

#include "request.hpp"

namespace floodit::c {

/// The member `doubts`, with their advice given as options of the request.
inline JsonObject doubts_json(const std::vector<Remark>& doubts, const Request& request) {
  const auto as_words = [&](const Remark& doubt) { return in_words(doubt, request.namer()); };
  return {{"doubts", JsonValue::list(doubts, as_words)}};
}

inline JsonObject read_puzzle_json(const Puzzle& puzzle, const Request& request) {
  return with_reading(puzzle_json(puzzle), puzzle, request.namer());
}

// format_calls.cpp
JsonValue call_read(Request& request);
JsonValue call_write(Request& request);

// search_calls.cpp
JsonValue call_solve(Request& request);
JsonValue call_hint(Request& request);
JsonValue call_review(Request& request);
JsonValue call_play(Request& request);

// level_calls.cpp
JsonValue call_generate(Request& request);
JsonValue call_rate(Request& request);

// check_calls.cpp
JsonValue call_check_proof(Request& request);
JsonValue call_check_proofs(Request& request);
JsonValue call_grade(Request& request);

// picture_calls.cpp
JsonValue call_render(Request& request);
JsonValue call_render_frames(Request& request);
JsonValue call_read_screenshot(Request& request);
JsonValue call_is_image(Request& request);
JsonValue call_tiling(Request& request);

}  // namespace floodit::c
