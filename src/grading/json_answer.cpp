#include "grading/json_answer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/remark.hpp"
#include "formats/start.hpp"
#include "grading/answer_text.hpp"

namespace floodit::detail {
namespace {

/// Not a `Literal`, which forgives slips. Copying or printing a nested list would recurse.
using Json = nlohmann::json;

Json parsed_answer(std::string_view line) {
  try {
    return Json::parse(line);
  } catch (const Json::exception& error) {
    // Its code means nothing to the user.
    const std::string_view message = error.what();
    throw std::invalid_argument(std::string(message.substr(message.find(' ') + 1)));
  }
}

/// Writing a value takes a call for each level of it.
// NOLINTNEXTLINE(misc-no-recursion): at most `levels` deep.
bool is_shallow(const Json& value, int levels = 16) {
  if (!value.is_structured()) {
    return true;
  }
  bool shallow = levels > 0;
  for (const Json& part : value) {
    shallow = shallow && is_shallow(part, levels - 1);
  }
  return shallow;
}

/// What `solve` wrote before it gave nodes by their ids.
bool has_node_numbers(const Json& answer) {
  return answer.contains("stop") && answer.contains("seconds") && !answer.contains("ids");
}

Position answered_cell(const Json& answer, const Json& value, const Board& board) {
  if (!board.node_ids().empty() && !has_node_numbers(answer)) {
    const std::optional<int> node =
        is_shallow(value) ? board.find_node(value.dump()) : std::nullopt;
    if (!node) {
      throw InputError(0, "it has a cell that is no node of this graph, " + its_nodes(board));
    }
    return {0, *node};
  }
  const auto is_index = [](const Json& number) {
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

Color answered_color(const Json& move, const Board& board, std::size_t number) {
  if (!move.is_string() && !move.is_number()) {
    throw std::invalid_argument("move " + std::to_string(number) + " is no string or number");
  }
  const std::optional<Color> color =
      board.find_color(move.is_string() ? move.get<std::string>() : move.dump());
  if (!color) {
    throw InputError(0, "move " + std::to_string(number) + ", " + move.dump() +
                            ", is not a colour of this board");
  }
  return *color;
}

/// A count, which must never be rounded or wrapped into one that holds.
std::optional<int> claim(const Json& answer, const std::string& key) {
  const auto value = answer.find(key);
  if (value == answer.end()) {
    return std::nullopt;
  }
  if (!value->is_number()) {
    throw std::invalid_argument("its " + key + " is not a number");
  }
  const auto number = value->get<double>();
  if (number < 0 || number > std::numeric_limits<int>::max() || number != std::floor(number)) {
    throw InputError(
        0, "its " + key + ", " + value->dump() + ", is not a whole number from 0 to 2^31 - 1");
  }
  return static_cast<int>(number);
}

/// Where each of that many moves is made.
std::vector<Position> answered_cells(const Json& answer, const Board& board, std::size_t count) {
  std::vector<Position> places(count, board.start());
  if (board.rules().free && count > 0) {
    const auto given = answer.find("cells");
    if (given == answer.end() || !given->is_array() || given->size() != count) {
      throw InputError(0, "the free game needs \"cells\", with one for each move");
    }
    std::transform(given->begin(), given->end(), places.begin(),
                   [&](const Json& cell) { return answered_cell(answer, cell, board); });
  } else if (board.rules().best_start && count > 0) {
    if (!answer.contains("start")) {
      throw InputError(0, "it has no \"start\"");
    }
    places.assign(count, answered_cell(answer, answer["start"], board));
  }
  return places;
}

void add_claims(const Json& answer, Submission& submission) {
  const auto flag = answer.find("optimal");
  if (flag != answer.end() && !flag->is_boolean()) {
    throw std::invalid_argument("its optimal is neither true nor false");
  }
  const bool optimal = answer.value("optimal", false);
  const auto length = static_cast<int>(submission.taps.size());
  submission.lower_bound = claim(answer, "lower_bound");
  if (optimal && !submission.lower_bound) {
    submission.lower_bound = length;
  }
  const int bound = submission.lower_bound.value_or(0);
  if (const int claimed = claim(answer, "length").value_or(length); claimed != length) {
    submission.fault = says("it has " + std::to_string(length) + " moves, but its length says " +
                            std::to_string(claimed));
  } else if (bound > length || (optimal && bound != length)) {
    submission.fault = says("its lower bound, " + std::to_string(bound) + ", contradicts its " +
                            std::to_string(length) + " moves");
  }
}

Submission submission_of(const Json& answer, const Board& board) {
  if (answer.contains("error")) {
    throw InputError(0, "there is an error in place of an answer");
  }
  if (!answer.contains("moves")) {
    throw std::invalid_argument("it has no \"moves\"");
  }
  const std::vector<Position> places = answered_cells(answer, board, answer["moves"].size());
  Submission submission;
  for (const Json& move : answer["moves"]) {
    const std::size_t made = submission.taps.size();
    submission.taps.push_back({places[made], answered_color(move, board, made + 1)});
  }
  add_claims(answer, submission);
  return submission;
}

/// The option for a rule that it seems to have been found under, and that the board lacks.
std::optional<Phrase> missing_rule(const Json& answer, const Board& board) {
  if (answer.contains("cells") && !board.rules().free) {
    return advice("free", "true");
  }
  return answer.contains("start") && !board.needs_taps() ? std::optional(advice("start", "best"))
                                                         : std::nullopt;
}

}  // namespace

bool is_json_answer(const Board& board, std::string_view line) {
  if (!line.starts_with('{')) {
    return false;
  }
  for (Color color = 0; color < board.color_count(); ++color) {
    if (board.color_name(color).starts_with('{')) {
      return line.find("\"moves\"") != std::string_view::npos;
    }
  }
  return true;
}

std::optional<int> json_board_number(std::string_view line) {
  try {
    return claim(parsed_answer(line), "board");
  } catch (const InputError&) {
    // Either is reported when the answer is read.
  } catch (const std::invalid_argument&) {
  }
  return std::nullopt;
}

Submission read_json_answer(const Board& board, std::string_view line) {
  const Json answer = parsed_answer(line);
  // It throws if that is no number.
  static_cast<void>(claim(answer, "board"));
  Submission submission;
  try {
    submission = submission_of(answer, board);
  } catch (const InputError& error) {
    submission.fault = remark_of(error);
  }
  if (const std::optional<Phrase> rule = missing_rule(answer, board)) {
    const std::string fault =
        submission.fault.empty() ? fault_in(board, submission.taps) : in_words(submission.fault);
    if (!fault.empty()) {
      submission.fault = {{fault + "; is "}, *rule, {" missing?"}};
    }
  }
  return submission;
}

}  // namespace floodit::detail
