#include "formats/detect/labels.hpp"

#include <algorithm>
#include <optional>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

struct Label {
  /// What stands around the number, such as `col` and `:`.
  std::pair<std::string_view, std::string_view> frame;
  std::int64_t number = 0;
};

/// A spreadsheet's letters are numbers from 1.
std::optional<Label> label_in(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  name = name.size() > 1 ? as_whole_number(name) : name;
  const auto first =
      static_cast<std::size_t>(std::find_if(name.begin(), name.end(), is_digit) - name.begin());
  const bool is_letters = first == name.size();
  Label label{{is_letters ? "A" : name.substr(0, first), ""}};
  std::size_t at = is_letters ? 0 : first;
  for (; at < name.size() && label.number <= (is_letters ? 26 : 100'000'000) &&
         (is_letters ? has_letter(name.substr(at, 1)) : is_digit(name[at]));
       ++at) {
    label.number =
        is_letters ? 26 * label.number + name[at] % 32 : 10 * label.number + name[at] - '0';
  }
  const std::string_view rest = label.frame.second = name.substr(at);
  const bool is_more =
      is_letters ? at == 0 || has_letter(rest) : std::any_of(rest.begin(), rest.end(), is_digit);
  return is_more ? std::nullopt : std::optional(label);
}

std::optional<std::int64_t> step_between(std::string_view before, std::string_view name) {
  const std::optional<Label> first = label_in(before);
  const std::optional<Label> second = label_in(name);
  if (!first || !second || first->frame != second->frame) {
    return std::nullopt;
  }
  // Labels of one character begin again after 9.
  return before == "9" && name == "0" ? 1 : second->number - first->number;
}

}  // namespace

Bits labels_cost(const Row& names) {
  constexpr Bits oddity = 12;
  const std::int64_t first_step =
      names.size() < 2 ? 0 : step_between(names[0], names[1]).value_or(0);
  if (first_step == 0) {
    return impossible;
  }
  const std::int64_t direction = first_step > 0 ? 1 : -1;
  Bits cost = 3 + (direction < 0 ? oddity : 0);
  std::size_t gaps = 0;
  for (std::size_t at = 1; at < names.size(); ++at) {
    const std::int64_t step = direction * step_between(names[at - 1], names[at]).value_or(0);
    gaps += step == 1 ? 0U : 1U;
    if (step <= 0 || gaps > 2) {
      return impossible;
    }
    cost += step == 1 ? 0 : oddity;
  }
  // Of a long column, only the beginning is seen.
  const bool is_whole = direction > 0 || names.size() < 10;
  return cost +
         (is_whole && label_in(direction > 0 ? names[0] : names.back())->number > 1 ? oddity : 0);
}

bool mostly_count(const std::vector<Row>& lines) {
  std::size_t steps = 0;
  std::size_t counting = 0;
  for (const Row& line : lines) {
    for (std::size_t at = 1; at < line.size(); ++at, ++steps) {
      counting += step_between(line[at - 1], line[at]) == 1 ? 1U : 0U;
    }
  }
  return steps > 0 && 3 * counting >= 2 * steps;
}

}  // namespace floodit::detail
