#include "batch/solutions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "system/console.hpp"
#include "system/status.hpp"

namespace floodit::cli {
namespace {

/// Not the ordered kind, which is quadratic in the keys and recurses to copy nested lists.
using Answer = nlohmann::json;

/// No sensible answer has more moves than cells. A name with its quotes and separator, escaped and
/// in UTF-16, is less than 24 times its bytes, and a move's cell is less than 64 bytes.
std::uint64_t longest_answer(const Board& board) {
  std::uint64_t longest_name = 1;
  for (Color color = 0; color < board.color_count(); ++color) {
    longest_name = std::max<std::uint64_t>(longest_name, board.color_name(color).size());
  }
  return spare_answer_bytes +
         (24 * longest_name + (board.rules().free ? 64 : 0)) * board.cells().size();
}

/// A claimed count, which must never be rounded or wrapped into one that holds.
int claim(const Answer& object, const std::string& key, int otherwise) {
  if (!object.contains(key)) {
    return otherwise;
  }
  const Answer& value = object[key];
  const auto number = value.get<double>();
  if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number)) {
    throw InputError(
        0, fmt::format("its {}, {}, is not a whole number from 0 to 2^31 - 1", key, value.dump()));
  }
  return static_cast<int>(number);
}

Position cell_from_json(const Answer& value, const Board& board) {
  const auto is_index = [](const Answer& number) {
    return number.is_number_unsigned() && number.get<std::uint64_t>() <= max_cells;
  };
  if (board.is_graph() && is_index(value)) {
    return {0, value.get<int>()};
  }
  if (!board.is_graph() && value.is_array() && value.size() == 2 && is_index(value[0]) &&
      is_index(value[1])) {
    return {value[0].get<int>(), value[1].get<int>()};
  }
  throw InputError(0, board.is_graph() ? "it has a cell that is not a node's number"
                                       : "it has a cell that is not [ROW, COL] on this board");
}

/// Where each of that many moves is made.
std::vector<Position> cells_from_json(const Answer& object, const Board& board, std::size_t moves) {
  std::vector<Position> cells(moves, board.start());
  if (board.rules().free && moves > 0) {
    const auto given = object.find("cells");
    if (given == object.end() || !given->is_array() || given->size() != moves) {
      throw InputError(0, "the free game needs \"cells\", with one for each move");
    }
    std::transform(given->begin(), given->end(), cells.begin(),
                   [&](const Answer& cell) { return cell_from_json(cell, board); });
  } else if (board.rules().best_start && moves > 0) {
    if (!object.contains("start")) {
      throw InputError(0, "it has no \"start\"");
    }
    cells.assign(moves, cell_from_json(object["start"], board));
  }
  return cells;
}

std::string missing_flag(const Answer& object, const Board& board) {
  if (object.contains("cells") && !board.rules().free) {
    return "--free";
  }
  return object.contains("start") && !board.needs_taps() ? "--start best" : "";
}

Solution from_json(const Answer& object, const Board& board, std::size_t number) {
  Solution solution;
  if (object.contains("board") && std::cmp_not_equal(claim(object, "board", 0), number)) {
    solution.fault = "this answer is for board " + object["board"].dump();
    return solution;
  }
  if (object.contains("error")) {
    solution.fault = "there is an error in place of an answer";
    return solution;
  }
  solution.missing_flag = missing_flag(object, board);
  const std::vector<Position> cells = cells_from_json(object, board, object.at("moves").size());
  for (const Answer& move : object.at("moves")) {
    const auto color = board.find_color(move.is_number() ? move.dump() : move.get<std::string>());
    if (!color) {
      solution.fault = fmt::format("move {}, {}, is not a colour of this board",
                                   solution.moves.size() + 1, move.dump());
      return solution;
    }
    solution.moves.push_back({cells[solution.moves.size()], *color});
  }
  const auto length = static_cast<int>(solution.moves.size());
  const bool optimal = object.value("optimal", false);
  const int bound = claim(object, "lower_bound", optimal ? length : 0);
  if (optimal || object.contains("lower_bound")) {
    solution.lower_bound = bound;
  }
  if (claim(object, "length", length) != length) {
    solution.fault =
        fmt::format("it has {} moves, but its length says {}", length, object["length"].dump());
  } else if (bound > length || (optimal && bound != length)) {
    solution.fault = fmt::format("its lower bound, {}, contradicts its {} moves", bound, length);
  }
  return solution;
}

std::optional<std::size_t> as_count(const std::string& line) {
  std::istringstream words(line);
  int count = 0;
  return words >> count && count >= 0 && (words >> std::ws).eof()
             ? std::optional<std::size_t>(count)
             : std::nullopt;
}

/// A colour's name may also begin with a brace.
bool is_json(const Board& board, const std::string& line) {
  bool has_such_name = false;
  for (Color color = 0; line.starts_with('{') && color < board.color_count(); ++color) {
    has_such_name = has_such_name || board.color_name(color).starts_with('{');
  }
  return has_such_name ? line.find("\"moves\"") != std::string::npos : line.starts_with('{');
}

bool solves(const Board& board, const std::string& line) {
  try {
    return fault_in(board, read_taps(board, line)).empty();
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

std::string fault_in(const Board& board, const std::vector<Tap>& moves) {
  try {
    // `verify` is the quicker, and the fixed game's cells were checked as they were read.
    const Verdict verdict =
        board.needs_taps() ? replay(board, moves).verdict : verify(board, colors_of(moves));
    const std::optional<Color> goal = board.rules().goal;
    const std::string state = goal                 ? "not in the goal's colour"
                              : board.rules().free ? "of another colour than the rest"
                                                   : "not flooded";
    return verdict.solved() ? ""
                            : fmt::format("{} {} after {}", plural(verdict.cells_left, "cell"),
                                          state, plural(moves.size(), "move"));
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
}

Solutions::Solutions(const std::string& path, std::string layout)
    : file_(path), stream_(&file_), lines_(stream_), layout_(std::move(layout)) {}

/// A lone number may be a count, a move or moves run together. The first answer settles which.
bool Solutions::counts_come_first(const Board& board, const std::string& line) {
  if (layout_ == "auto") {
    std::string next;
    const std::optional<std::size_t> count = as_count(line);
    if (count && read_line(next)) {
      peeked_ = next;
      --line_number_;
    }
    const bool fits = peeked_ && solves(board, next) && read_taps(board, next).size() == count;
    layout_ = fits || (peeked_ && next.find(' ') != std::string::npos && !solves(board, line))
                  ? "header"
                  : "moves";
  }
  return layout_ == "header";
}

Solution Solutions::next(const Board& board, std::size_t number) {
  Solution solution;
  std::string line;
  file_.allow(longest_answer(board), fmt::format("the answer to board {}", number));
  if (!read_line(line)) {
    solution.fault = "the solutions end before this board's";
    return solution;
  }
  try {
    if (is_json(board, line)) {
      return from_json(Answer::parse(line), board, number);
    }
    const bool counted = counts_come_first(board, line);
    const std::optional<std::size_t> count =
        counted ? as_count(std::exchange(line, {})) : std::nullopt;
    if (counted) {
      read_line(line);
    }
    solution.moves = read_taps(board, line);
    if (counted && count != solution.moves.size()) {
      solution.fault = fmt::format("the line before its {} moves does not give that count",
                                   solution.moves.size());
    }
  } catch (const InputError& error) {
    solution.fault = error.cause();
  } catch (const Answer::exception& error) {
    throw Fatal(Status::bad_input,
                fmt::format("{}: not an answer in JSON: {}", place(), error.what()));
  }
  return solution;
}

bool Solutions::at_end() {
  file_.allow(spare_answer_bytes, "what follows the last answer");
  for (std::string line; read_line(line);) {
    if (line.find_first_not_of(" \t") != std::string::npos) {
      return false;
    }
  }
  return true;
}

std::string Solutions::place() const {
  return fmt::format("{}, line {}", file_.name(), std::max<std::size_t>(line_number_, 1));
}

bool Solutions::read_line(std::string& line) {
  try {
    const std::optional<std::string> next =
        peeked_ ? std::exchange(peeked_, std::nullopt) : lines_.next();
    line = next.value_or("");
    line_number_ += next ? 1U : 0U;
    return next.has_value();
  } catch (const InputError& error) {
    throw Fatal(Status::bad_input, fmt::format("{}, {}", file_.name(), error.what()));
  }
}

}  // namespace floodit::cli
