#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/solve.hpp>
#include <optional>
#include <string_view>

namespace floodit {

/// What a series of random boards is made from.
struct Recipe {
  int rows = 14;
  int columns = 14;
  int colors = 6;
  std::uint64_t seed = 0;
};

/// Board `number` of the series, with colours named 1, 2 and so on. It is never of one colour,
/// and is the same on every platform and in every later release.
/// Throws `std::invalid_argument` for fewer than two cells or colours, or too many.
[[nodiscard]] Board random_board(const Recipe& recipe, std::uint64_t number);

/// By how far greedy play falls short of par: see docs/games.md.
enum class Difficulty { easy, medium, hard };

/// "easy", "medium" or "hard".
[[nodiscard]] std::string_view to_string(Difficulty difficulty);

struct Rating {
  Estimate par;
  /// The moves of a player who always floods the most cells, taking the first colour on a tie.
  int greedy = 0;
  /// Unknown unless the par is proved.
  std::optional<Difficulty> difficulty = std::nullopt;
  Stop stop = Stop::proved;
};

/// Throws as `solve` does.
[[nodiscard]] Rating rate(const Board& board, const Options& options = {});

}  // namespace floodit
