// The library's values as the objects that ../src/types.ts describes.
#pragma once

#include "request.hpp"

namespace floodit::wasm {

/// Bytes that are not UTF-8 are replaced.
std::string dump(const Json& value);

/// What `write_json` gave, with its members named as in JavaScript.
Json from_library(const std::string& text);

/// The option that a phrase names, as a program would set it.
std::string as_option(const Phrase& phrase);
/// With the advice given as options of the package.
Json remark_json(const Remark& remark);
/// Adds what was guessed in reading the puzzle.
Json with_doubts(Json object, const Puzzle& puzzle);
/// Adds to the puzzle's own JSON its palette, and how it was read.
Json with_reading(Json object, const Puzzle& puzzle);
Json puzzle_json(const Puzzle& puzzle);

}  // namespace floodit::wasm
