#include <algorithm>
#include <cmath>
#include <floodit/json.hpp>

#include "board/neighbors.hpp"
#include "formats/kinds/json_writer.hpp"

namespace floodit {
namespace {

using detail::json_cell;
using detail::json_flag;
using detail::json_list;
using detail::json_number;
using detail::json_string;
using detail::JsonObject;

std::string json_color(const Board& board, std::optional<Color> color) {
  return color && color != wall ? json_string(board.color_name(*color)) : "null";
}

std::string json_cells(const Board& board, const std::vector<Tap>& taps) {
  return json_list(taps, [&](const Tap& tap) { return json_cell(board, tap.cell); });
}

/// Where an answer's colours are played, if the rules leave that open.
JsonObject& add_places(JsonObject& object, const Board& board, const std::vector<Tap>& answer) {
  if (board.rules().free) {
    object.add("cells", json_cells(board, answer));
  } else if (board.rules().best_start) {
    // Any start suits a board that is solved.
    const Position start = answer.empty()
                               ? detail::position_of(board, detail::first_open_cell(board))
                               : answer.front().cell;
    object.add("start", json_cell(board, start));
  }
  return object;
}

/// With a digit for each zero of `scale`, whatever the locale.
std::string json_decimal(double number, long long scale) {
  const long long count = std::llround(number * static_cast<double>(scale));
  return std::to_string(count / scale) + "." + std::to_string(scale + count % scale).substr(1);
}

JsonObject& add_estimate(JsonObject& object, Estimate estimate) {
  return object.add("length", json_number(estimate.at_most))
      .add("lower_bound", json_number(estimate.at_least))
      .add("optimal", json_flag(estimate.proved()));
}

JsonObject& add_rating(JsonObject& object, const Rating& rating) {
  return add_estimate(object, rating.par)
      .add("greedy", json_number(rating.greedy))
      .add("difficulty", rating.difficulty ? json_string(to_string(*rating.difficulty)) : "null");
}

std::string json_answer(std::optional<bool> answer) { return answer ? json_flag(*answer) : "null"; }

JsonObject hint_object(const Board& board, const Hint& hint) {
  const auto write_choice = [&](const Choice& choice) {
    JsonObject entry;
    entry.add("color", json_color(board, choice.color));
    if (board.needs_taps()) {
      entry.add("cell", json_cell(board, choice.cell));
    }
    entry.add("gains", json_flag(choice.gains));
    return add_estimate(entry, choice.moves).text();
  };
  JsonObject object;
  object.add("best", hint.moves.empty() ? "null" : json_color(board, hint.moves.front()));
  add_estimate(object, hint.moves_left).add("moves", write_json(board, hint.moves));
  return add_places(object, board, hint.taps)
      .add("choices", json_list(hint.choices, write_choice))
      .add("stop", json_string(to_string(hint.stop)));
}

}  // namespace

std::string write_json(const Puzzle& puzzle) { return detail::puzzle_object(puzzle).text(); }

std::string write_json(const Board& board, std::span<const Color> colors) {
  return json_list(colors, [&](Color color) { return json_color(board, color); });
}

std::string write_json(Estimate estimate) {
  JsonObject object;
  return add_estimate(object, estimate).text();
}

std::string write_json(const Board& board, const Result& result, std::optional<int> max_moves) {
  JsonObject object;
  object.add("length", json_number(result.length())).add("moves", write_json(board, result.moves));
  add_places(object, board, result.taps);
  // An earlier release gave numbers in their place, and this tells its results from these.
  if (board.needs_taps() && !board.node_ids().empty()) {
    object.add("ids", "true");
  }
  object.add("lower_bound", json_number(result.lower_bound))
      .add("optimal", json_flag(result.optimal()))
      .add("stop", json_string(to_string(result.stop)))
      .add("seconds", json_decimal(result.seconds, 1'000'000));
  if (max_moves) {
    object.add("solvable", json_answer(result.solvable_in(*max_moves)));
  }
  return object.text();
}

std::string write_json(const Board& board, const Hint& hint) {
  return hint_object(board, hint).text();
}

std::string write_hint_json(const Game& game, const Hint& hint) {
  JsonObject object = hint_object(game.position(), hint);
  if (game.move_limit()) {
    object.add("limit", json_number(game.move_limit()))
        .add("limit_in_reach", json_answer(game.limit_in_reach(hint.moves_left)));
  }
  return object.text();
}

std::string write_json(const Game& game, const Review& review) {
  const Board& board = game.opening();
  const auto write_move = [&](const ReviewedMove& move) {
    JsonObject entry;
    entry.add("color", json_color(board, move.played))
        .add("lost", move.lost.proved() ? json_number(move.lost.at_most) : "null")
        .add("better", json_color(board, move.better));
    if (board.needs_taps()) {
      entry.add("cell", json_cell(board, move.cell))
          .add("better_cell", move.better ? json_cell(board, move.better_cell) : "null");
    }
    return add_estimate(entry, move.game).text();
  };
  JsonObject object;
  object.add("par", write_json(review.par))
      .add("moves", json_list(review.moves, write_move))
      .add("solved", json_flag(review.finish.empty()))
      .add("finish", write_json(board, review.finish));
  if (board.needs_taps()) {
    object.add("finish_cells", json_cells(board, review.finish_taps));
  }
  return object.add("limit", json_number(game.move_limit()))
      .add("limit_lost_after", json_number(review.limit_lost_after))
      .add("limit_maybe_lost_earlier", json_flag(review.limit_maybe_lost_earlier))
      .add("stop", json_string(to_string(review.stop)))
      .text();
}

std::string write_json(const Level& level, std::uint64_t seed, std::optional<int> slack) {
  JsonObject object = detail::puzzle_object(level.puzzle(slack));
  return add_rating(object, level.rating)
      .add("seed", std::to_string(seed))
      .add("number", std::to_string(level.number))
      .text();
}

std::string write_assessment_json(const Puzzle& puzzle, const Assessment& assessment) {
  // A saved game is rated, and so written, as it stands.
  Puzzle rated = Level{puzzle.board, 0, assessment.rating}.puzzle();
  if (puzzle.move_limit) {
    rated.move_limit = std::max(0, *puzzle.move_limit - static_cast<int>(puzzle.played.size()));
  }
  const auto thousandths = [](double number) { return json_decimal(number, 1000); };
  const std::optional<Playtest>& playtest = assessment.playtest;
  JsonObject object = detail::puzzle_object(rated);
  return add_rating(object, assessment.rating)
      .add("solutions", json_number(assessment.solutions))
      .add("all_solutions", json_flag(assessment.all_solutions))
      .add("score", playtest ? thousandths(playtest->score) : "null")
      .add("stars", playtest ? json_list(playtest->stars, json_number) : "null")
      .add("chances", playtest ? json_list(playtest->chances, thousandths) : "null")
      .add("stop", json_string(to_string(assessment.stop)))
      .text();
}

}  // namespace floodit
