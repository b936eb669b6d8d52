#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <vector>

namespace floodit {

/// The board after a list of moves.
struct Verdict {
  /// Cells that the flood has not reached.
  std::size_t cells_left = 0;

  [[nodiscard]] bool solved() const { return cells_left == 0; }
};

/// Replays the moves on plain cells, in linear time. A move that gains nothing is legal.
/// Throws `std::invalid_argument` for an unplayable board, or a colour that it does not name.
[[nodiscard]] Verdict verify(const Board& board, const std::vector<Color>& moves);

/// The board after the moves, with its flood recoloured. Throws as `verify` does.
[[nodiscard]] Board play(const Board& board, const std::vector<Color>& moves);

}  // namespace floodit
