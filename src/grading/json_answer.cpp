#include "grading/json_answer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "base/remark.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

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

}  // namespace

JsonAnswer::JsonAnswer(std::string_view line) : object_(parsed_answer(line)) {}

bool JsonAnswer::is_meant(const Board& board, std::string_view line) {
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

Submission JsonAnswer::read(const Board& board) const {
  if (object_.contains("error")) {
    throw InputError(0, "there is an error in place of an answer");
  }
  if (!object_.contains("moves")) {
    throw std::invalid_argument("it has no \"moves\"");
  }
  const std::vector<Position> places = cells(board, object_["moves"].size());
  Submission submission;
  for (const Json& move : object_["moves"]) {
    const std::size_t made = submission.taps.size();
    submission.taps.push_back({places[made], answered_color(move, board, made + 1)});
  }
  add_claims(submission);
  return submission;
}

std::optional<Phrase> JsonAnswer::missing_rule(const Board& board) const {
  if (object_.contains("cells") && !board.rules().free) {
    return advice("free", "true");
  }
  return object_.contains("start") && !board.needs_taps() ? std::optional(advice("start", "best"))
                                                          : std::nullopt;
}

/// A count, which must never be rounded or wrapped into one that holds.
std::optional<int> JsonAnswer::claim(const std::string& key) const {
  const auto value = object_.find(key);
  if (value == object_.end()) {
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
std::vector<Position> JsonAnswer::cells(const Board& board, std::size_t count) const {
  std::vector<Position> places(count, board.start());
  if (board.rules().free && count > 0) {
    const auto given = object_.find("cells");
    if (given == object_.end() || !given->is_array() || given->size() != count) {
      throw InputError(0, "the free game needs \"cells\", with one for each move");
    }
    std::transform(given->begin(), given->end(), places.begin(),
                   [&](const Json& cell) { return answered_cell(object_, cell, board); });
  } else if (board.rules().best_start && count > 0) {
    if (!object_.contains("start")) {
      throw InputError(0, "it has no \"start\"");
    }
    places.assign(count, answered_cell(object_, object_["start"], board));
  }
  return places;
}

void JsonAnswer::add_claims(Submission& submission) const {
  const auto flag = object_.find("optimal");
  if (flag != object_.end() && !flag->is_boolean()) {
    throw std::invalid_argument("its optimal is neither true nor false");
  }
  const bool optimal = object_.value("optimal", false);
  const auto length = static_cast<int>(submission.taps.size());
  submission.lower_bound = claim("lower_bound");
  if (optimal && !submission.lower_bound) {
    submission.lower_bound = length;
  }
  const int bound = submission.lower_bound.value_or(0);
  if (const int claimed = claim("length").value_or(length); claimed != length) {
    submission.fault = says("it has " + std::to_string(length) + " moves, but its length says " +
                            std::to_string(claimed));
  } else if (bound > length || (optimal && bound != length)) {
    submission.fault = says("its lower bound, " + std::to_string(bound) + ", contradicts its " +
                            std::to_string(length) + " moves");
  }
}

}  // namespace floodit::detail
