#pragma once

#include <floodit/board.hpp>
#include <floodit/error.hpp>
#include <iosfwd>

namespace floodit {

/// Checks the next certificate in `proof`, as `Options::on_proof` wrote it, and reads no further.
/// Returns the lower bound that it proves for the board: no answer has fewer moves.
/// Throws `InputError`, with the line within that certificate, if it proves nothing. A line far
/// longer than this board needs is refused before its end is read.
[[nodiscard]] int check_proof(const Board& board, std::istream& proof);

}  // namespace floodit
