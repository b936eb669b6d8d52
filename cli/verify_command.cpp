#include <fmt/core.h>

#include "commands.hpp"
#include "signals.hpp"
#include "solutions.hpp"
#include "terminal.hpp"

namespace floodit::cli {

Status run_verify(VerifyArguments arguments) {
  if (arguments.files.size() != (arguments.input.board ? 1U : 2U)) {
    throw Fatal(Status::bad_input, "verify takes BOARDS SOLUTIONS, or --board TEXT and SOLUTIONS");
  }
  arguments.input.files.assign(arguments.files.begin(), arguments.files.end() - 1);
  if (arguments.files == std::vector<std::string>{"-", "-"}) {
    throw Fatal(Status::bad_input, "only one of BOARDS and SOLUTIONS can be standard input");
  }
  Input input(arguments.input);
  Solutions solutions(arguments.files.back(), arguments.layout);
  std::size_t boards = 0;
  std::size_t moves = 0;
  while (const std::optional<Item> item = input.next()) {
    if (!item->puzzle) {
      throw Fatal(Status::bad_input, item->error);
    }
    complain(item->doubts);
    const Board& board = item->puzzle->board;
    Solution solution = solutions.next(board, item->number);
    if (const Verdict verdict = verify(board, solution.moves);
        solution.fault.empty() && !verdict.solved()) {
      solution.fault = fmt::format("{} not flooded after {}", plural(verdict.cells_left, "cell"),
                                   plural(solution.moves.size(), "move"));
    }
    if (!solution.fault.empty()) {
      throw Fatal(Status::definite_no, fmt::format("board {} fails ({}): {}", item->number,
                                                   solutions.place(), solution.fault));
    }
    ++boards;
    moves += solution.moves.size();
    if (interrupted()) {
      break;
    }
  }
  if (interrupted()) {
    return Status::interrupted;
  }
  if (!solutions.at_end()) {
    throw Fatal(Status::definite_no, fmt::format("{}: there are more solutions than the {}",
                                                 solutions.place(), plural(boards, "board")));
  }
  OutputFile().write(
      fmt::format("OK: {} solved in {}\n", plural(boards, "board"), plural(moves, "move")));
  return Status::answered;
}

}  // namespace floodit::cli
