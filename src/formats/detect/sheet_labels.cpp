#include "formats/detect/sheet_labels.hpp"

#include <algorithm>
#include <set>

#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

using Row = std::vector<std::string>;

/// Labels count up from 0 or 1, well past the colours that the board uses again and again.
bool are_labels(const Row& cells, const std::multiset<std::string>& inner) {
  const std::uint64_t first = cells.empty() ? 2 : to_number(cells[0]).value_or(2);
  std::size_t foreign = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (first > 1 || to_number(cells[index]) != first + index) {
      return false;
    }
    foreign += inner.contains(cells[index]) ? 0U : 1U;
  }
  return foreign >= 3 && !inner.empty() &&
         4 * std::set(inner.begin(), inner.end()).size() <= inner.size();
}

}  // namespace

std::size_t skip_sheet_labels(Lines& lines, RowStyle style, std::vector<Remark>& doubts) {
  constexpr std::size_t most_cells = 1U << 12U;
  std::vector<Row> rows;
  std::size_t empty = most_cells;
  for (std::size_t cells = 0; cells < most_cells && lines.peek(rows.size()) != nullptr &&
                              !lines.peek(rows.size())->blank();) {
    const Row& row = rows.emplace_back(style.split(lines.peek(rows.size())->text));
    const auto filled =
        std::find_if(row.begin(), row.end(), [](const std::string& cell) { return !cell.empty(); });
    empty = std::min(empty, static_cast<std::size_t>(filled - row.begin()));
    cells += row.size() + 1;
  }
  if (rows.size() < 2 ||
      std::any_of(rows.begin(), rows.end(), [&](const Row& row) { return row.size() <= empty; })) {
    return 0;
  }
  std::multiset<std::string> inner;
  Row first_column;
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    first_column.push_back((*row)[empty]);
    inner.insert(row->begin() + static_cast<std::ptrdiff_t>(empty) + 1, row->end());
  }
  const Row top(rows[0].begin() + static_cast<std::ptrdiff_t>(empty), rows[0].end());
  const Row top_without_corner(top.begin() + 1, top.end());
  const bool has_corner =
      top[0].empty() && are_labels(top_without_corner, inner) && are_labels(first_column, inner);
  if (has_corner || are_labels(top, inner)) {
    doubts.push_back(says("line " + std::to_string(lines.take().number) +
                          " was taken as column numbers, not as cells"));
  } else {
    first_column.insert(first_column.begin(), top[0]);
  }
  if (!are_labels(first_column, inner)) {
    return empty;
  }
  doubts.push_back(says("the first column was taken as row numbers, not as cells"));
  return empty + 1;
}

}  // namespace floodit::detail
