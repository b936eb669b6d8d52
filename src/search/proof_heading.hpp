#pragma once

#include <floodit/board.hpp>
#include <string>
#include <vector>

namespace floodit::detail {

/// What a certificate calls each colour: its place in the order that colours first appear in the
/// cells. A goal that is on no cell comes next, and any other such colour is `wall`.
std::vector<Color> proof_color_numbers(const Board& board);

/// The lines that a certificate begins with, as in docs/proofs.md: those of version 3 if the board
/// has rules, and else those of version 1.
std::string proof_heading(const Board& board);

/// Makes a text that begins with such a heading state at least this version, which is a digit.
void raise_proof_version(std::string& text, char version);

}  // namespace floodit::detail
