#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <vector>

namespace floodit {

/// The board after a list of moves.
struct Verdict {
  /// Cells that the flood has not reached. With a goal, those of any other colour. With neither
  /// a goal nor a start, those that are not of the commonest colour.
  std::size_t cells_left = 0;

  [[nodiscard]] bool solved() const { return cells_left == 0; }
};

/// Replays the moves on plain cells, in linear time. A move that gains nothing is legal.
/// Throws `std::invalid_argument` for an unplayable board, a colour that it does not name, and any
/// move on a board that `needs_taps`.
[[nodiscard]] Verdict verify(const Board& board, const std::vector<Color>& moves);

/// The board after the moves, with its flood recoloured. Throws as `verify` does.
[[nodiscard]] Board play(const Board& board, const std::vector<Color>& moves);

/// The board after a list of taps.
struct Replay {
  /// If the first tap chose the start, this has that start and no `Rules::best_start`.
  Board board;
  Verdict verdict;
};

/// Replays taps on plain cells, under any rules. A tap that gains nothing is legal. Throws
/// `std::invalid_argument` for an unplayable board, a colour that it does not name, and a tap on a
/// wall, off the board or, unless the game is free, outside the flood.
[[nodiscard]] Replay replay(const Board& board, const std::vector<Tap>& taps);

/// Each colour, tapped on the start. Throws `std::invalid_argument` for any move on a board that
/// `needs_taps`.
[[nodiscard]] std::vector<Tap> taps_of(const Board& board, const std::vector<Color>& moves);
[[nodiscard]] std::vector<Color> colors_of(const std::vector<Tap>& taps);

}  // namespace floodit
