#include "games/json_answer.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

Position answered_cell(const StrictJson& value, const Board& board) {
  const auto index = [](const StrictJson& number) {
    const std::optional<int> found = to_int(number.text());
    return found && static_cast<std::size_t>(*found) <= max_cells ? found : std::nullopt;
  };
  if (board.is_graph()) {
    if (const std::optional<int> node = index(value)) {
      return {0, *node};
    }
    throw InputError(0, "it has a cell that is not a node's number");
  }
  if (const std::vector<StrictJson> pair = value.items(); value.is_list() && pair.size() == 2) {
    const std::optional<int> row = index(pair[0]);
    const std::optional<int> column = index(pair[1]);
    if (row && column) {
      return {*row, *column};
    }
  }
  throw InputError(0, "it has a cell that is not [ROW, COL] on this board");
}

Color answered_color(const StrictJson& move, const Board& board, std::size_t number) {
  const std::optional<std::string> name = move.string();
  if (!name && move.text().find_first_of("-0123456789") != 0) {
    throw std::invalid_argument("move " + std::to_string(number) + " is no string or number");
  }
  const std::optional<Color> color = board.find_color(name ? *name : move.text());
  if (!color) {
    throw InputError(0, "move " + std::to_string(number) + ", " + std::string(move.text()) +
                            ", is not a colour of this board");
  }
  return *color;
}

}  // namespace

JsonAnswer::JsonAnswer(std::string_view line) {
  const std::vector<StrictJson> items = StrictJson::parse(line).items();
  for (std::size_t key = 0; key + 1 < items.size(); key += 2) {
    members_.insert_or_assign(items[key].string().value_or(""), items[key + 1]);
  }
}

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
  if (member("error")) {
    throw InputError(0, "there is an error in place of an answer");
  }
  const std::vector<StrictJson> colors = moves();
  Submission submission;
  for (const Position cell : cells(board, colors.size())) {
    const std::size_t made = submission.taps.size();
    submission.taps.push_back({cell, answered_color(colors[made], board, made + 1)});
  }
  add_claims(submission);
  return submission;
}

std::optional<Phrase> JsonAnswer::missing_rule(const Board& board) const {
  if (member("cells") && !board.rules().free) {
    return advice("free", "true");
  }
  return member("start") && !board.needs_taps() ? std::optional(advice("start", "best"))
                                                : std::nullopt;
}

std::optional<StrictJson> JsonAnswer::member(const std::string& key) const {
  const auto found = members_.find(key);
  return found == members_.end() ? std::nullopt : std::optional(found->second);
}

/// A count, which must never be rounded or wrapped into one that holds.
std::optional<int> JsonAnswer::claim(const std::string& key) const {
  const std::optional<StrictJson> value = member(key);
  if (!value) {
    return std::nullopt;
  }
  const std::optional<double> number = value->number();
  if (!number) {
    throw std::invalid_argument("its " + key + " is not a number");
  }
  if (*number < 0 || *number > std::numeric_limits<int>::max() || *number != std::floor(*number)) {
    throw InputError(0, "its " + key + ", " + std::string(value->text()) +
                            ", is not a whole number from 0 to 2^31 - 1");
  }
  return static_cast<int>(*number);
}

std::vector<StrictJson> JsonAnswer::moves() const {
  const std::optional<StrictJson> given = member("moves");
  if (!given) {
    throw std::invalid_argument("it has no \"moves\"");
  }
  return given->is_list() || given->text() == "null" ? given->items() : std::vector{*given};
}

/// Where each of that many moves is made.
std::vector<Position> JsonAnswer::cells(const Board& board, std::size_t count) const {
  std::vector<Position> places(count, board.start());
  if (board.rules().free && count > 0) {
    const std::optional<StrictJson> list = member("cells");
    const auto given = list && list->is_list() ? list->items() : std::vector<StrictJson>();
    if (given.size() != count) {
      throw InputError(0, "the free game needs \"cells\", with one for each move");
    }
    std::transform(given.begin(), given.end(), places.begin(),
                   [&](const StrictJson& cell) { return answered_cell(cell, board); });
  } else if (board.rules().best_start && count > 0) {
    const std::optional<StrictJson> start = member("start");
    if (!start) {
      throw InputError(0, "it has no \"start\"");
    }
    places.assign(count, answered_cell(*start, board));
  }
  return places;
}

void JsonAnswer::add_claims(Submission& submission) const {
  const std::optional<StrictJson> flag = member("optimal");
  const bool optimal = flag && flag->text() == "true";
  if (flag && !optimal && flag->text() != "false") {
    throw std::invalid_argument("its optimal is neither true nor false");
  }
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
