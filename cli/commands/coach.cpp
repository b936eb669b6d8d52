#include <fmt/format.h>
#include <fmt/ranges.h>

#include "batch/boards.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/coach_text.hpp"
#include "output/records.hpp"
#include "system/console.hpp"

namespace floodit::cli {
namespace {

struct CoachArguments {
  InputOptions input;
  Limits limits;
  std::string output = "text";
  std::optional<int> move_limit;
};

/// One game, and how to speak of it.
struct Case {
  const Item& item;
  const Game& game;
  const CoachArguments& arguments;
  Options options;
  bool in_color;

  [[nodiscard]] Record record(std::string text, Stop stop) const {
    return {.text = std::move(text), .status = arguments.limits.status_after(stop)};
  }

  [[nodiscard]] Record as_json(JsonObject members, Stop stop) const {
    return record(board_line(item, std::move(members), item.file), stop);
  }

  [[nodiscard]] Painter painter() const { return {*item.puzzle, in_color}; }

  [[nodiscard]] Record as_text(const Board& shown, const std::string& text, Stop stop,
                               const std::vector<Tap>& marked = {}) const {
    return record(heading(item, shown) + painter().board(shown, marked) + text, stop);
  }
};

std::vector<Tap> first_of(const std::vector<Tap>& taps) {
  return {taps.begin(), taps.begin() + (taps.empty() ? 0 : 1)};
}

Record hint_record(const Case& asked) {
  const Board& board = asked.game.position();
  const Hint found = hint(board, asked.options);
  return asked.arguments.output == "json"
             ? asked.as_json(hint_json(asked.game, found), found.stop)
             : asked.as_text(board,
                             hint_text(board, found, asked.painter()) +
                                 limit_text(asked.game, found.moves_left),
                             found.stop, first_of(found.taps));
}

/// The best move alone takes one search, not one for each colour.
Record best_move_record(const Case& asked) {
  const Board& board = asked.game.position();
  const Result result = solve(board, asked.options);
  Record record =
      asked.record(printable(write_taps(board, first_of(result.taps))) + '\n', result.stop);
  if (result.stop != Stop::proved) {
    add_remark(record, asked.item, "the move is not proved best");
  }
  if (asked.arguments.move_limit) {
    add_remark(record, asked.item, limit_in_words(asked.game, result.optimum()));
  }
  return record;
}

Record review_record(const Case& asked) {
  const Game& game = asked.game;
  if (game.taps().empty() && !asked.arguments.input.played) {
    return error_record(asked.item,
                        asked.item.place + ": there are no moves to review: give --played",
                        asked.arguments.output);
  }
  const Review found = review_taps(game.opening(), game.taps(), game.move_limit(), asked.options);
  return asked.arguments.output == "json"
             ? asked.as_json(review_json(game, found), found.stop)
             : asked.as_text(game.opening(), review_text(game, found, asked.painter()), found.stop);
}

Status run_coach(const CoachArguments& arguments, Record (*make_record)(const Case&)) {
  const bool in_color = OutputFile().shows_color();
  const auto work = [&](const Item& item, const Options& share) {
    const Game game = Game::of(*item.puzzle, arguments.move_limit);
    return make_record({item, game, arguments, share, in_color});
  };
  return print_each(arguments.input, arguments.limits, arguments.output, work);
}

std::shared_ptr<CoachArguments> add_coach_flags(CLI::App& command,
                                                const std::vector<std::string>& outputs) {
  auto arguments = std::make_shared<CoachArguments>();
  add_files(command, arguments->input.files);
  add_choice(command, "--output", arguments->output, outputs,
             fmt::format("{}; default text", fmt::join(outputs, ", ")));
  add_move_limit(command, arguments->move_limit);
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  return arguments;
}

}  // namespace

Run declare_hint(CLI::App& command) {
  const auto arguments = add_coach_flags(command, {"text", "json", "moves"});
  command.footer(R"(Examples:
  floodit hint examples/board.txt --played "1 4 5" --limit 25
  floodit hint examples/board.txt --output moves
  floodit hint --board 012112221 --free --played 2@1,1)");
  return [arguments] {
    return run_coach(*arguments, arguments->output == "moves" ? best_move_record : hint_record);
  };
}

Run declare_review(CLI::App& command) {
  const auto arguments = add_coach_flags(command, {"text", "json"});
  command.footer(R"(Examples:
  floodit review examples/board.txt --played "1 4 5 2 6" --limit 25)");
  return [arguments] { return run_coach(*arguments, review_record); };
}

}  // namespace floodit::cli
