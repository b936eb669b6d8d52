// The library's values as JSON. The members are those of the command's `--output json`, and later
// releases may add some. Colours are given by name.
#pragma once

#include <cstdint>
#include <floodit/assess.hpp>
#include <floodit/coach.hpp>
#include <floodit/formats.hpp>
#include <floodit/game.hpp>
#include <floodit/generate.hpp>
#include <floodit/grade.hpp>
#include <floodit/json_value.hpp>
#include <floodit/solve.hpp>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace floodit {

/// Words a phrase that names an option, as for `in_words`.
using OptionNamer = std::function<std::string(const Phrase&)>;

/// A board of the "json" format, but with no colour renamed. Whole numbers are not quoted.
[[nodiscard]] JsonObject puzzle_json(const Puzzle& puzzle);
/// `object` is the puzzle's own, or that of a level or an assessment. It comes back for a program
/// that shows the board: with how it was read, swatches as its palette, and a cell as its start.
[[nodiscard]] JsonObject with_reading(JsonObject object, const Puzzle& puzzle,
                                      const OptionNamer& name_option);
[[nodiscard]] JsonValue remark_json(const Remark& remark, const OptionNamer& name_option);
/// A list of names, with `null` for a wall.
[[nodiscard]] JsonValue colors_json(const Board& board, std::span<const Color> colors);
/// The `moves`, with their `cells` or their `start` if the rules leave that open.
[[nodiscard]] JsonObject answer_json(const Board& board, const std::vector<Tap>& taps);
[[nodiscard]] JsonObject estimate_json(Estimate estimate);
[[nodiscard]] JsonObject progress_json(const Board& board, const Progress& progress);
/// With `max_moves`, it also says whether they are enough.
[[nodiscard]] JsonObject result_json(const Board& board, const Result& result,
                                     std::optional<int> max_moves = std::nullopt);
/// The game's moves so far, as a saved game has them.
[[nodiscard]] JsonObject played_json(const Game& game);
/// The cells after those moves, and how the game stands.
[[nodiscard]] JsonObject position_json(const Game& game);
/// The hint for the game's position. If the game has a limit, it also says whether that is in
/// reach.
[[nodiscard]] JsonObject hint_json(const Game& game, const Hint& hint);
[[nodiscard]] JsonObject review_json(const Game& game, const Review& review);
/// `Level::puzzle(slack)` with the rating, and the level's place in the seed's series.
[[nodiscard]] JsonObject level_json(const Level& level, std::uint64_t seed,
                                    std::optional<int> slack = std::nullopt);
/// The puzzle with its figures. Its `par` is the proved one, if there is one.
[[nodiscard]] JsonObject assessment_json(const Puzzle& puzzle, const Assessment& assessment);
[[nodiscard]] JsonObject grade_json(const Grade& grade, const OptionNamer& name_option = nullptr);

// The same as text, on one line with no line end.
inline std::string write_json(const Puzzle& puzzle) { return puzzle_json(puzzle).text(); }
inline std::string write_json(const Board& board, std::span<const Color> colors) {
  return colors_json(board, colors).text();
}
inline std::string write_json(Estimate estimate) { return estimate_json(estimate).text(); }
inline std::string write_json(const Board& board, const Result& result,
                              std::optional<int> max_moves = std::nullopt) {
  return result_json(board, result, max_moves).text();
}
inline std::string write_json(const Board& board, const Hint& hint) {
  return hint_json(Game(board), hint).text();
}
inline std::string write_hint_json(const Game& game, const Hint& hint) {
  return hint_json(game, hint).text();
}
inline std::string write_json(const Game& game, const Review& review) {
  return review_json(game, review).text();
}
inline std::string write_json(const Level& level, std::uint64_t seed,
                              std::optional<int> slack = std::nullopt) {
  return level_json(level, seed, slack).text();
}
inline std::string write_assessment_json(const Puzzle& puzzle, const Assessment& assessment) {
  return assessment_json(puzzle, assessment).text();
}
inline std::string write_grade_json(const Grade& grade, const OptionNamer& name_option = nullptr) {
  return grade_json(grade, name_option).text();
}

}  // namespace floodit
