#include <fmt/core.h>

#include "coach_json.hpp"
#include "coach_output.hpp"
#include "commands.hpp"
#include "signals.hpp"
#include "solve_output.hpp"

namespace floodit::cli {
namespace {

/// The puzzle after the moves given on the command line, which follow any that it has.
Puzzle after_moves(Puzzle puzzle, std::string_view text) {
  const std::vector<Color> moves = read_moves(puzzle.board, text);
  if (!puzzle.before_played) {
    puzzle.before_played = puzzle.board;
  }
  puzzle.board = play(puzzle.board, moves);
  puzzle.played.insert(puzzle.played.end(), moves.begin(), moves.end());
  return puzzle;
}

/// One game, and how to speak of it.
struct Game {
  const Item& item;
  const Puzzle& puzzle;
  const CoachArguments& arguments;
  Options options;
  bool in_color;

  [[nodiscard]] Record record(std::string text, Stop stop) const {
    Record made;
    made.text = std::move(text);
    made.status =
        stop != Stop::proved && arguments.limits.exact ? Status::not_reached : Status::answered;
    return made;
  }

  [[nodiscard]] std::string line(const Json& fields) const {
    Json object = {{"board", item.number}};
    object.update(fields);
    return json_line(object);
  }
};

Record hint_record(const Game& game) {
  const Board& board = game.puzzle.board;
  const Hint found = hint(board, game.options);
  if (game.arguments.output == "json") {
    return game.record(game.line(hint_json(board, found)), found.stop);
  }
  const Painter painter(game.puzzle, game.in_color);
  return game.record(
      heading(game.item, game.puzzle) + painter.board(board) + hint_text(found, painter),
      found.stop);
}

/// The best move alone takes one search, not one for each colour.
Record best_move_record(const Game& game) {
  const Result result = solve(game.puzzle.board, game.options);
  const std::string move =
      result.moves.empty() ? "" : write_moves(game.puzzle.board, {result.moves.front()});
  Record record = game.record(printable(move) + '\n', result.stop);
  if (result.stop != Stop::proved) {
    record.remark = fmt::format("board {}: the move is not proved best", game.item.number);
  }
  return record;
}

Record review_record(const Game& game) {
  const Puzzle& puzzle = game.puzzle;
  if (puzzle.played.empty() && !game.arguments.played) {
    return error_record(game.item.number,
                        game.item.place + ": there are no moves to review: give --played",
                        game.arguments.output);
  }
  const Board& first = puzzle.before_played ? *puzzle.before_played : puzzle.board;
  const std::optional<int> limit =
      game.arguments.move_limit ? game.arguments.move_limit : puzzle.move_limit;
  const Review found = review(first, puzzle.played, limit, game.options);
  if (game.arguments.output == "json") {
    return game.record(game.line(review_json(first, found, limit)), found.stop);
  }
  const Painter painter(puzzle, game.in_color);
  return game.record(
      heading(game.item, puzzle) + painter.board(first) + review_text(found, limit, painter),
      found.stop);
}

Status run_coach(const CoachArguments& arguments, Record (*make_record)(const Game&)) {
  Input input(arguments.input);
  OutputFile output;
  const bool in_color = output.is_terminal() && color_allowed();
  Status status = Status::answered;
  const auto work = [&](const Item& item, Resources share, const std::function<bool()>& cancelled) {
    if (!item.puzzle) {
      return error_record(item.number, item.error, arguments.output);
    }
    try {
      const Puzzle puzzle = after_moves(*item.puzzle, arguments.played.value_or(""));
      return make_record(
          {item, puzzle, arguments, arguments.limits.options(share, cancelled), in_color});
    } catch (const InputError& error) {
      return error_record(item.number,
                          fmt::format("--played, on board {}: {}", item.number, error.cause()),
                          arguments.output);
    }
  };
  std::string held;
  const auto deliver = [&](const Record& record) {
    status = worse(status, record.status);
    held += record.text;
    if (!record.is_placeholder) {
      output.write(std::exchange(held, {}));
    }
    complain(record.doubts);
    complain(record.remark);
    return true;
  };
  run_batch(input, arguments.limits.resources(), {work, deliver});
  return interrupted() ? Status::interrupted : status;
}

}  // namespace

Status run_hint(const CoachArguments& arguments) {
  return run_coach(arguments, arguments.output == "moves" ? best_move_record : hint_record);
}

Status run_review(const CoachArguments& arguments) { return run_coach(arguments, review_record); }

}  // namespace floodit::cli
