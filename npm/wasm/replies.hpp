// The library's values as the objects that ../src/types.ts describes.
#pragma once

#include <span>

#include "request.hpp"

namespace floodit::wasm {

/// Bytes that are not UTF-8 are replaced.
std::string dump(const Json& value);

/// Colours become names, which the caller turns back into the values that it gave.
Json names_json(const Board& board, std::span<const Color> colors);
Json estimate_json(Estimate estimate);
Json result_json(const Board& board, const Result& result);
Json hint_json(const Board& board, const Hint& hint);
Json review_json(const Board& board, const Review& review, std::optional<int> limit);

/// The object of the JSON format, with a palette and what the reader noted. Unlike a written file,
/// it renames no colour.
Json puzzle_json(const Puzzle& puzzle);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace floodit::wasm
