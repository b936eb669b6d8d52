// What searches, games and grading give.
#include <floodit/json.hpp>
#include <floodit/verify.hpp>

#include "base/decimal.hpp"
#include "board/neighbors.hpp"
#include "formats/kinds/json_writer.hpp"

namespace floodit {
namespace {

using detail::cell_json;
using detail::cells_json;

JsonValue color_json(const Board& board, std::optional<Color> color) {
  return color && color != wall ? JsonValue::name(board.color_name(*color)) : JsonValue();
}

JsonValue proved_json(Estimate estimate) {
  return estimate.proved() ? estimate.at_most : JsonValue();
}

JsonValue seconds_json(double seconds) { return JsonValue::verbatim(detail::decimal(seconds, 6)); }

JsonObject moves_json(const Board& board, std::span<const Color> moves, std::span<const Tap> taps) {
  JsonObject object{{"moves", colors_json(board, moves)}};
  if (board.rules().free) {
    object.set("cells", cells_json(board, taps));
  } else if (board.rules().best_start) {
    // Any start suits a board that is solved.
    const Position start = taps.empty() ? detail::position_of(board, detail::first_open_cell(board))
                                        : taps.front().cell;
    object.set("start", cell_json(board, start));
  }
  return object;
}

/// All that a search has found, whether it is under way or has ended.
JsonObject found_json(const Board& board, const Progress& found) {
  JsonObject object{{"length", found.length}};
  object.merge(moves_json(board, found.moves, found.taps));
  // Stored results without this give the nodes' numbers, even in a graph with ids.
  if (board.needs_taps() && !board.node_ids().empty()) {
    object.set("ids", true);
  }
  object.merge(estimate_json(found.optimum()));
  return object;
}

}  // namespace

JsonValue colors_json(const Board& board, std::span<const Color> colors) {
  return JsonValue::list(colors, [&](Color color) { return color_json(board, color); });
}

JsonObject answer_json(const Board& board, const std::vector<Tap>& taps) {
  return moves_json(board, colors_of(taps), taps);
}

JsonObject estimate_json(Estimate estimate) {
  return {{"length", estimate.at_most},
          {"lower_bound", estimate.at_least},
          {"optimal", estimate.proved()}};
}

JsonObject progress_json(const Board& board, const Progress& progress) {
  return found_json(board, progress).set("seconds", seconds_json(progress.seconds));
}

JsonObject result_json(const Board& board, const Result& result, std::optional<int> max_moves) {
  JsonObject object = found_json(board, {.length = result.length(),
                                         .lower_bound = result.lower_bound,
                                         .moves = result.moves,
                                         .taps = result.taps});
  object.set("stop", to_string(result.stop)).set("seconds", seconds_json(result.seconds));
  if (max_moves) {
    object.set("solvable", result.solvable_in(*max_moves));
  }
  if (!result.trace.empty()) {
    object.set(
        "trace", JsonValue::list(result.trace, [](const Step& step) {
          return JsonObject{{"bound", step.bound}, {"found", step.found}, {"states", step.states}};
        }));
  }
  return object;
}

JsonObject played_json(const Game& game) {
  const Board& board = game.opening();
  JsonObject object{{"played", colors_json(board, colors_of(game.taps()))}};
  return board.needs_taps() ? object.set("played_cells", cells_json(board, game.taps())) : object;
}

JsonObject position_json(const Game& game) {
  return {{"cells", colors_json(game.position(), game.position().cells())},
          {"flooded", JsonValue::list(game.flooded(), [](bool is_flooded) { return is_flooded; })},
          {"cells_left", game.cells_left()},
          {"solved", game.solved()},
          {"over_limit", game.over_limit()}};
}

JsonObject hint_json(const Game& game, const Hint& hint) {
  const Board& board = game.position();
  const auto choice_json = [&](const Choice& choice) -> JsonValue {
    JsonObject entry{{"color", color_json(board, choice.color)}};
    if (board.needs_taps()) {
      entry.set("cell", cell_json(board, choice.cell));
    }
    return entry.set("gains", choice.gains).merge(estimate_json(choice.moves));
  };
  JsonObject object{{"best", hint.moves.empty() ? JsonValue() : color_json(board, hint.moves[0])}};
  object.merge(estimate_json(hint.moves_left))
      .merge(moves_json(board, hint.moves, hint.taps))
      .set("choices", JsonValue::list(hint.choices, choice_json))
      .set("stop", to_string(hint.stop));
  if (game.move_limit()) {
    object.set("limit", game.move_limit())
        .set("moves_used", game.taps().size())
        .set("limit_in_reach", game.limit_in_reach(hint.moves_left));
  }
  return object;
}

JsonObject review_json(const Game& game, const Review& review) {
  const Board& board = game.opening();
  const auto move_json = [&](const ReviewedMove& move) -> JsonValue {
    JsonObject entry{{"color", color_json(board, move.played)},
                     {"lost", proved_json(move.lost)},
                     {"better", color_json(board, move.better)}};
    if (board.needs_taps()) {
      entry.set("cell", cell_json(board, move.cell))
          .set("better_cell", move.better ? cell_json(board, move.better_cell) : JsonValue());
    }
    return entry.merge(estimate_json(move.game));
  };
  JsonObject object{{"par", estimate_json(review.par)},
                    {"moves", JsonValue::list(review.moves, move_json)},
                    {"solved", review.finish.empty()},
                    {"finish", colors_json(board, review.finish)}};
  if (board.needs_taps()) {
    object.set("finish_cells", cells_json(board, review.finish_taps));
  }
  return object.set("limit", game.move_limit())
      .set("limit_lost_after", review.limit_lost_after)
      .set("limit_maybe_lost_earlier", review.limit_maybe_lost_earlier)
      .set("stop", to_string(review.stop));
}

JsonObject grade_json(const Grade& grade, const OptionNamer& name_option) {
  return {{"solved", grade.solved()},
          {"length", grade.length},
          {"optimum", proved_json(grade.optimum)},
          {"optimum_at_least", grade.optimum.at_least},
          {"optimum_at_most", grade.optimum.at_most},
          {"gap", grade.gap()},
          {"error", grade.solved() ? JsonValue() : in_words(grade.fault, name_option)},
          {"cells_left", grade.cells_left},
          {"solved_at", grade.solved_at}};
}

}  // namespace floodit
