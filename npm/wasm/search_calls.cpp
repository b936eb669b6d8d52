#include "boards.hpp"
#include "calls.hpp"
#include "host.hpp"
#include "replies.hpp"

namespace floodit::wasm {
namespace {

Json progress_json(const Board& board, const Progress& progress) {
  Result so_far;
  so_far.moves.assign(progress.moves.begin(), progress.moves.end());
  so_far.taps.assign(progress.taps.begin(), progress.taps.end());
  so_far.lower_bound = progress.lower_bound;
  Json report = from_library(write_json(board, so_far));
  report.erase("stop");
  report["seconds"] = progress.seconds;
  return report;
}

/// The callbacks refer to the board.
Options solve_options(const Board& board, Request& request) {
  Options options = request.limits();
  options.max_moves = request.integer("maxMoves");
  options.algorithm = algorithm_named(request.text("algorithm").value_or("auto"));
  if (request.flag("onProgress").value_or(false)) {
    options.on_progress = [&board](const Progress& progress) {
      const std::string text = dump(progress_json(board, progress));
      floodit_report(text.data(), text.size());
    };
  }
  if (request.flag("proof").value_or(false)) {
    options.on_proof = [](std::string_view piece) { floodit_emit(piece.data(), piece.size()); };
  }
  return options;
}

}  // namespace

Json call_solve(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Game game = game_after("played", puzzle, request);
  const Board& board = game.position();
  const Options options = solve_options(board, request);
  request.finish();
  const Result result = solve(board, options);
  Json found = from_library(write_json(board, result, options.max_moves));
  found["states"] = result.counters.states();
  return with_doubts(std::move(found), puzzle);
}

Json call_hint(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Game game = game_after("played", puzzle, request, request.count("limit"));
  const Options options = request.limits();
  request.finish();
  const Hint found = hint(game.position(), options);
  return with_doubts(from_library(write_hint_json(game, found)), puzzle);
}

Json call_review(std::string_view input, Request& request) {
  const Puzzle puzzle = only_puzzle(input, request);
  const Game game = game_after("played", puzzle, request, request.integer("limit"));
  const Options options = request.limits();
  request.finish();
  const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), options);
  return with_doubts(from_library(write_json(game, found)), puzzle);
}

Json call_play(std::string_view input, Request& request) {
  const Game game = game_after("moves", only_puzzle(input, request), request);
  request.finish();
  return {{"cells", from_library(write_json(game.position(), game.position().cells()))},
          {"flooded", game.flooded()},
          {"cellsLeft", game.cells_left()},
          {"solved", game.solved()},
          {"overLimit", game.over_limit()}};
}

}  // namespace floodit::wasm
