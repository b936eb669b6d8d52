#include "formats/detect/labels.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

struct Label {
  /// What stands around the number, such as `col` or `:`.
  std::string frame;
  std::int64_t number = 0;
};

/// A spreadsheet's letters are numbers from 1.
std::optional<Label> label_in(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  name = as_whole_number(name);
  if (const std::size_t first = name.find_first_of(digits); first != std::string_view::npos) {
    const std::string_view run = name.substr(first, name.find_first_not_of(digits, first) - first);
    const std::string_view after = name.substr(first + run.size());
    const std::optional<int> number = to_int(run);
    if (!number || after.find_first_of(digits) != std::string_view::npos) {
      return std::nullopt;
    }
    return Label{std::string(name.substr(0, first)).append("0").append(after), *number};
  }
  Label label{"A"};
  for (; has_letter(name.substr(0, 1)) && label.number <= 26; name.remove_prefix(1)) {
    label.number = 26 * label.number + name[0] % 32;
  }
  label.frame += name;
  return label.number == 0 || has_letter(name) ? std::nullopt : std::optional(label);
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
