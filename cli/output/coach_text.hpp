#pragma once

#include <floodit/floodit.hpp>
#include <optional>
#include <string>

#include "output/painter.hpp"

namespace floodit::cli {

/// "7", or "6 to 8" if it is not proved.
std::string figure(Estimate estimate);

/// The best move, then a line for each choice.
std::string hint_text(const Board& position, const Hint& hint, const Painter& painter);

/// "the limit of 25 is in reach, with 2 moves to spare". Requires a limit.
std::string limit_in_words(const Game& game, Estimate moves_left);
/// The same as a line; empty if the game has no limit.
std::string limit_text(const Game& game, Estimate moves_left);

/// A line for each move, then the verdict. With `mistakes_only`, best moves get no line.
std::string review_text(const Game& game, const Review& review, const Painter& painter,
                        bool mistakes_only = false);

}  // namespace floodit::cli
