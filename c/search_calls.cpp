#include "calls.hpp"

namespace floodit::c {
namespace {

/// The callbacks refer to the arguments. The certificate goes to `on_bytes`, or else to `proof`.
Options solve_options(const Board& board, Request& request, std::string& proof) {
  Options options = request.limits();
  options.max_moves = request.integer("max_moves");
  options.algorithm = algorithm_named(request.text("algorithm").value_or("auto"));
  options.trace = request.flag("trace").value_or(false);
  const floodit_extras& extras = request.extras();
  if (extras.on_progress != nullptr) {
    options.on_progress = [&](const Progress& progress) {
      extras.on_progress(extras.context,
                         progress_json(board, progress).text(request.style()).c_str());
    };
  }
  if (request.flag("proof").value_or(false)) {
    options.on_proof = [&](std::string_view piece) {
      if (extras.on_bytes != nullptr) {
        extras.on_bytes(extras.context, piece.data(), piece.size());
      } else {
        proof += piece;
      }
    };
  }
  return options;
}

}  // namespace

JsonValue call_solve(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle);
  const Board& board = game.position();
  std::string proof;
  const Options options = solve_options(board, request, proof);
  request.finish();
  const Result result = solve(board, options);
  JsonObject reply = result_json(board, result, options.max_moves)
                         .set("states", result.counters.states())
                         .merge(doubts_json(puzzle.remarks, request));
  return proof.empty() ? reply : reply.set("proof", proof);
}

JsonValue call_hint(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle, request.count("limit"));
  const Options options = request.limits();
  request.finish();
  const Hint found = hint(game.position(), options);
  return hint_json(game, found).merge(doubts_json(puzzle.remarks, request));
}

JsonValue call_review(Request& request) {
  const Puzzle puzzle = request.only_puzzle();
  const Game game = request.game_after("played", puzzle, request.integer("limit"));
  const Options options = request.limits();
  request.finish();
  const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), options);
  return review_json(game, found).merge(doubts_json(puzzle.remarks, request));
}

JsonValue call_play(Request& request) {
  const Game game = request.game_after("moves", request.only_puzzle());
  request.finish();
  return position_json(game);
}

}  // namespace floodit::c
