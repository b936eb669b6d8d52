#include "solutions.hpp"

#include <fmt/core.h>

#include "json.hpp"
#include "status.hpp"

namespace floodit::cli {
namespace {

Solution from_json(const Json& object, const Board& board, std::size_t number) {
  Solution solution;
  if (object.value("board", number) != number) {
    solution.fault = fmt::format("this answer is for board {}", object.value("board", number));
    return solution;
  }
  if (object.contains("error")) {
    solution.fault = "there is an error in place of an answer";
    return solution;
  }
  for (const Json& move : object.at("moves")) {
    const auto color = board.find_color(move.is_number() ? move.dump() : move.get<std::string>());
    if (!color) {
      solution.fault = fmt::format("move {}, {}, is not a colour of this board",
                                   solution.moves.size() + 1, move.dump());
      return solution;
    }
    solution.moves.push_back(*color);
  }
  const auto length = static_cast<int>(solution.moves.size());
  const bool optimal = object.value("optimal", false);
  const int bound = object.value("lower_bound", optimal ? length : 0);
  solution.lower_bound = bound;
  if (object.value("length", length) != length) {
    solution.fault =
        fmt::format("it has {} moves, but its length says {}", length, object.value("length", 0));
  } else if (bound > length || (optimal && bound != length)) {
    solution.fault = fmt::format("its lower bound, {}, contradicts its {} moves", bound, length);
  }
  return solution;
}

}  // namespace

Solution Solutions::next(const Board& board, std::size_t number) {
  Solution solution;
  std::string line;
  if (!read_line(line)) {
    solution.fault = "the solutions end before this board's";
    return solution;
  }
  try {
    if (line.starts_with('{') && !board.find_color("{")) {
      return from_json(Json::parse(line), board, number);
    }
    solution.moves = read_moves(board, line);
  } catch (const InputError& error) {
    solution.fault = error.cause();
  } catch (const Json::exception& error) {
    throw Fatal(Status::bad_input,
                fmt::format("{}: not an answer in JSON: {}", place(), error.what()));
  }
  return solution;
}

bool Solutions::at_end() {
  for (std::string line; read_line(line);) {
    if (line.find_first_not_of(" \t\r") != std::string::npos) {
      return false;
    }
  }
  return true;
}

std::string Solutions::place() const {
  return fmt::format("{}, line {}", file_.name(), std::max<std::size_t>(line_number_, 1));
}

bool Solutions::read_line(std::string& line) {
  const bool found = static_cast<bool>(std::getline(stream_, line));
  line_number_ += found ? 1 : 0;
  return found;
}

}  // namespace floodit::cli
