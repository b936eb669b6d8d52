// The library's values as JSON, each on one line with no line end. The members are those of the
// command's `--output json`, and later releases may add some. Colours are given by name.
#pragma once

#include <cstdint>
#include <floodit/assess.hpp>
#include <floodit/coach.hpp>
#include <floodit/formats.hpp>
#include <floodit/game.hpp>
#include <floodit/generate.hpp>
#include <floodit/grade.hpp>
#include <floodit/solve.hpp>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace floodit {

/// A board of the "json" format, but with no colour renamed. Whole numbers are not quoted.
[[nodiscard]] std::string write_json(const Puzzle& puzzle);
/// A list of names, with `null` for a wall.
[[nodiscard]] std::string write_json(const Board& board, std::span<const Color> colors);
[[nodiscard]] std::string write_json(Estimate estimate);
/// With `max_moves`, it also says whether they are enough.
[[nodiscard]] std::string write_json(const Board& board, const Result& result,
                                     std::optional<int> max_moves = std::nullopt);
[[nodiscard]] std::string write_json(const Board& board, const Hint& hint);
/// The hint for the game's position. If the game has a limit, it also says whether that is in
/// reach.
[[nodiscard]] std::string write_hint_json(const Game& game, const Hint& hint);
[[nodiscard]] std::string write_json(const Game& game, const Review& review);
/// `Level::puzzle(slack)` with the rating, and the level's place in the seed's series.
[[nodiscard]] std::string write_json(const Level& level, std::uint64_t seed,
                                     std::optional<int> slack = std::nullopt);
/// The puzzle with its figures. Its `par` is the proved one, if there is one.
[[nodiscard]] std::string write_assessment_json(const Puzzle& puzzle, const Assessment& assessment);
/// If given, `name_option` words the options that the fault names.
[[nodiscard]] std::string write_grade_json(
    const Grade& grade, const std::function<std::string(const Phrase&)>& name_option = nullptr);

}  // namespace floodit
