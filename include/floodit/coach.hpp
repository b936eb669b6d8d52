// Hints and reviews. `Options::time_limit` is for the whole call. `max_moves`, `on_progress` and
// `on_proof` are not used.
#pragma once

#include <floodit/board.hpp>
#include <floodit/solve.hpp>
#include <optional>
#include <vector>

namespace floodit {

struct Choice {
  Color color = 0;
  /// The fewest moves that finish the game if this colour is played next, that move included.
  Estimate moves;
  /// Whether it floods or merges anything.
  bool gains = false;
  /// Where it is played.
  Position cell = {};
};

struct Hint {
  /// The shortest answer found, whose first move is the best. Empty if the board is solved.
  std::vector<Color> moves;
  /// The fewest moves that finish the game.
  Estimate moves_left;
  /// One for each colour, best first. Empty if the board is solved. Under a best start, all are
  /// played on the best move's cell. In the free game the best move is followed by a few others, as
  /// far as time allows: in each other colour, the tap that merges the most regions.
  std::vector<Choice> choices;
  /// `Stop::proved` if every figure is.
  Stop stop = Stop::proved;
  /// `moves` with their cells.
  std::vector<Tap> taps = {};
};

/// The best next move, and what each colour would cost. Throws as `solve` does.
[[nodiscard]] Hint hint(const Board& board, const Options& options = {});

struct ReviewedMove {
  Color played = 0;
  /// The whole game's length with the best play after this move.
  Estimate game;
  /// How much longer this move made the game: 0 for a best move, 1 for any other. A move after
  /// the board is solved is wasted too. A move can lose more if it chooses the start, spoils a
  /// goal that was reached, or is of the free game.
  Estimate lost;
  /// The first move of a shorter way, if one was found.
  std::optional<Color> better = std::nullopt;
  /// Where `played` was played, and where `better` would be.
  Position cell = {};
  Position better_cell = {};
};

struct Review {
  /// The fewest moves from the start.
  Estimate par;
  std::vector<ReviewedMove> moves;
  /// The shortest way found to finish after the last move; empty if the game was finished.
  std::vector<Color> finish;
  /// The number of moves played when the limit is first proved to be out of reach, if it is.
  /// 0 means that the game could never be won.
  std::optional<int> limit_lost_after = std::nullopt;
  /// `Stop::proved` if every figure is.
  Stop stop = Stop::proved;
  /// Whether the limit may have been out of reach before `limit_lost_after`, as far as is proved.
  bool limit_maybe_lost_earlier = false;
  /// `finish` with its cells.
  std::vector<Tap> finish_taps = {};
};

/// Grades each move of a game. A game of exactly `move_limit` moves is won.
/// Throws as `solve` and `verify` do.
[[nodiscard]] Review review(const Board& board, const std::vector<Color>& played,
                            std::optional<int> move_limit = std::nullopt,
                            const Options& options = {});

/// The same under any rules. Throws as `solve` and `replay` do.
[[nodiscard]] Review review_taps(const Board& board, const std::vector<Tap>& played,
                                 std::optional<int> move_limit = std::nullopt,
                                 const Options& options = {});

}  // namespace floodit
