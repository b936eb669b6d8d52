#pragma once

#include <floodit/formats.hpp>
#include <floodit/solve.hpp>

namespace floodit {

/// `writer.add(puzzle)`, but where the format needs a move limit and the puzzle has none, this
/// searches for its par and writes that. Throws as `add` and `solve` do.
[[nodiscard]] BoardWriter::Written write_puzzle(BoardWriter& writer, const Puzzle& puzzle,
                                                const Options& options = {});

}  // namespace floodit
