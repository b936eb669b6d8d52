#include <floodit/json.hpp>

namespace floodit {

std::string write_json(const Puzzle& puzzle) { return puzzle_json(puzzle).text(); }

std::string write_json(const Board& board, std::span<const Color> colors) {
  return colors_json(board, colors).text();
}

std::string write_json(Estimate estimate) { return estimate_json(estimate).text(); }

std::string write_json(const Board& board, const Result& result, std::optional<int> max_moves) {
  return result_json(board, result, max_moves).text();
}

std::string write_json(const Board& board, const Hint& hint) {
  return hint_json(Game(board), hint).text();
}

std::string write_hint_json(const Game& game, const Hint& hint) {
  return hint_json(game, hint).text();
}

std::string write_json(const Game& game, const Review& review) {
  return review_json(game, review).text();
}

std::string write_json(const Level& level, std::uint64_t seed, std::optional<int> slack) {
  return level_json(level, seed, slack).text();
}

std::string write_assessment_json(const Puzzle& puzzle, const Assessment& assessment) {
  return assessment_json(puzzle, assessment).text();
}

std::string write_grade_json(const Grade& grade, const OptionNamer& name_option) {
  return grade_json(grade, name_option).text();
}

}  // namespace floodit
