// The boards that a call is about.
#pragma once

#include <string_view>

#include "request.hpp"

namespace floodit::wasm {

Puzzle only_puzzle(std::string_view input, Request& request);
/// The boards of a file, or of the list whose `items` lie one after another in the input.
std::vector<Puzzle> all_puzzles(std::string_view input, Request& request);

/// The puzzle's game, with the moves of that option made too.
Game game_after(const std::string& key, const Puzzle& puzzle, Request& request,
                std::optional<int> limit = std::nullopt);

}  // namespace floodit::wasm
