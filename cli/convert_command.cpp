#include <fmt/core.h>

#include "commands.hpp"
#include "signals.hpp"
#include "terminal.hpp"

namespace floodit::cli {

Status run_convert(const ConvertArguments& arguments) {
  Input input(arguments.input);
  BoardWriter writer(arguments.to);
  OutputFile output;
  Status status = Status::answered;
  for (std::optional<Item> item; !interrupted() && (item = input.next());) {
    complain(item->doubts);
    complain(item->error);
    if (!item->puzzle) {
      status = Status::bad_input;
      continue;
    }
    Puzzle& puzzle = *item->puzzle;
    try {
      if (arguments.to == "tatham" && !puzzle.move_limit) {
        const Result result = solve(puzzle.board, {.cancelled = interrupted});
        puzzle.move_limit = static_cast<int>(puzzle.played.size()) + result.length();
        complain(result.optimal()
                     ? ""
                     : item->place + ": the move limit can be met, but is not proved to be par");
      }
      const BoardWriter::Written written = writer.add(puzzle);
      output.write(written.text);
      for (const std::string& note : written.notes) {
        complain(fmt::format("{}: {}", item->place, note));
      }
    } catch (const std::invalid_argument& error) {
      complain(fmt::format("{}: {}", item->place, error.what()));
      status = Status::bad_input;
    }
  }
  output.write(writer.finish());
  return interrupted() ? Status::interrupted : status;
}

}  // namespace floodit::cli
