// What is particular to JavaScript in the objects that ../src/types.ts describes.
#pragma once

#include <floodit/json.hpp>

namespace floodit::wasm {

/// The option that a phrase names, as a program would set it.
std::string as_option(const Phrase& phrase);

/// The library's message, with its advice given as options of the package.
inline std::string with_options(const Remark& remark) { return in_words(remark, as_option); }

inline JsonObject read_puzzle_json(const Puzzle& puzzle) {
  return with_reading(puzzle_json(puzzle), puzzle, as_option);
}

}  // namespace floodit::wasm
