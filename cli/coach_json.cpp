#include "coach_json.hpp"

namespace floodit::cli {
namespace {

Json name_or_null(const Board& board, std::optional<Color> color) {
  return color ? Json(board.color_name(*color)) : Json();
}
Json number_or_null(std::optional<int> number) { return number ? Json(*number) : Json(); }

}  // namespace

Json estimate_json(Estimate estimate) {
  return {{"length", estimate.at_most},
          {"lower_bound", estimate.at_least},
          {"optimal", estimate.proved()}};
}

Json hint_json(const Board& board, const Hint& hint) {
  Json object = {
      {"best",
       name_or_null(board, hint.moves.empty() ? std::nullopt : std::optional(hint.moves.front()))}};
  object.update(estimate_json(hint.moves_left));
  object["moves"] = color_names(board, hint.moves);
  object["choices"] = Json::array();
  for (const Choice& choice : hint.choices) {
    Json entry = {{"color", board.color_name(choice.color)}, {"gains", choice.gains}};
    entry.update(estimate_json(choice.moves));
    object["choices"].push_back(std::move(entry));
  }
  object["stop"] = to_string(hint.stop);
  return object;
}

Json review_json(const Board& board, const Review& review, std::optional<int> move_limit) {
  Json moves = Json::array();
  for (const ReviewedMove& move : review.moves) {
    Json entry = {{"color", board.color_name(move.played)},
                  {"lost", move.lost.proved() ? Json(move.lost.at_most) : Json()},
                  {"better", name_or_null(board, move.better)}};
    entry.update(estimate_json(move.game));
    moves.push_back(std::move(entry));
  }
  return {{"par", estimate_json(review.par)},
          {"moves", std::move(moves)},
          {"solved", review.finish.empty()},
          {"finish", color_names(board, review.finish)},
          {"limit", number_or_null(move_limit)},
          {"limit_lost_after", number_or_null(review.limit_lost_after)},
          {"stop", to_string(review.stop)}};
}

}  // namespace floodit::cli
