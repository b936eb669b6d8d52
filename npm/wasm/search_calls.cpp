#include "calls.hpp"
#include "host.hpp"

namespace floodit::wasm {
namespace {

/// The callbacks refer to the board.
Options solve_options(const Board& board, Request& request) {
  Options options = request.limits();
  options.max_moves = request.integer("maxMoves");
  options.algorithm = algorithm_named(request.text("algorithm").value_or("auto"));
  if (request.flag("onProgress").value_or(false)) {
    options.on_progress = [&board](const Progress& progress) {
      const std::string text = progress_json(board, progress).text(JsonStyle::javascript);
      floodit_report(text.data(), text.size());
    };
  }
  if (request.flag("proof").value_or(false)) {
    options.on_proof = [](std::string_view piece) { floodit_emit(piece.data(), piece.size()); };
  }
  return options;
}

}  // namespace

JsonValue call_solve(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle);
  const Board& board = game.position();
  const Options options = solve_options(board, request);
  request.finish();
  const Result result = solve(board, options);
  return result_json(board, result, options.max_moves)
      .set("states", result.counters.states())
      .merge(doubts_json(puzzle.remarks));
}

JsonValue call_hint(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle, request.count("limit"));
  const Options options = request.limits();
  request.finish();
  const Hint found = hint(game.position(), options);
  return hint_json(game, found).merge(doubts_json(puzzle.remarks));
}

JsonValue call_review(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle, request.integer("limit"));
  const Options options = request.limits();
  request.finish();
  const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), options);
  return review_json(game, found).merge(doubts_json(puzzle.remarks));
}

JsonValue call_play(Request& request) {
  const Game game = request.game_after("moves", request.only_puzzle());
  request.finish();
  return position_json(game);
}

}  // namespace floodit::wasm
