// How hard a board is for people. docs/levels.md has the method.
#pragma once

#include <array>
#include <floodit/board.hpp>
#include <floodit/game.hpp>
#include <floodit/generate.hpp>
#include <floodit/solve.hpp>
#include <optional>
#include <vector>

namespace floodit {

inline constexpr int default_max_solutions = 1000;

/// How simulated imperfect players fare, against `Rating::par.at_most`. If that is proved, the
/// figures are the same on every platform.
struct Playtest {
  /// The moves that they need over par, on average.
  double score = 0;
  /// `chances[n]` is the share of their games that end within par plus n. The last is 1.
  std::vector<double> chances;
  /// The most moves for three stars, two and one. Each is more than the one before, if the
  /// game's limit leaves room.
  std::array<int, 3> stars = {};
};

struct Assessment {
  Rating rating;
  /// The distinct lists of moves of par's length, up to the cap. Unknown unless par is proved.
  std::optional<int> solutions = std::nullopt;
  /// Whether that is all of them: neither the cap nor a limit cut the count short.
  bool all_solutions = false;
  /// Missing only if it was cancelled, or the board is too large to play in the time.
  std::optional<Playtest> playtest = std::nullopt;
  /// `Stop::proved` unless a limit cut any of the above short.
  Stop stop = Stop::proved;
};

/// The time limit is for the whole call. `max_moves`, `on_progress` and `on_proof` are not used.
/// Throws as `solve` does, and `std::invalid_argument` for a cap below 1.
[[nodiscard]] Assessment assess(const Board& board, const Options& options = {},
                                int max_solutions = default_max_solutions);
/// The same for the game as it stands, with stars that are within its limit.
[[nodiscard]] Assessment assess(const Game& game, const Options& options = {},
                                int max_solutions = default_max_solutions);

}  // namespace floodit
