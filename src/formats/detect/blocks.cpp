#include "formats/detect/blocks.hpp"

#include <algorithm>

#include "formats/kinds/printed.hpp"

namespace floodit::detail {
namespace {

/// How many rows the line that many ahead declares, if it is a size above rows that fit it and
/// could not be one of them.
std::optional<std::size_t> rows_below_size(Lines& lines, std::size_t ahead,
                                           const ReadOptions& options) {
  const std::string& text = lines.peek(ahead)->text;
  const std::vector<std::size_t> sides = sides_in(text);
  if (sides.empty() || options.skip_rows || lines.peek(++ahead) == nullptr ||
      (lines.peek(ahead)->blank() &&
       options.split_at_blank_rows.value_or(options.format != "auto")) ||
      filled_from(lines, ahead) == nullptr) {
    return std::nullopt;
  }
  RowStyle style = RowStyle::of(lines.peek(ahead)->text);
  style.kind = options.format == "csv" ? RowStyle::delimited : style.kind;
  const std::size_t width = style.width(lines.peek(ahead)->text);
  if ((width != sides.front() && width != sides.back()) ||
      (style.width(text) == width &&
       (options.format == "csv" || RowStyle::of(text).kind == style.kind))) {
    return std::nullopt;
  }
  const std::size_t rows = width == sides.back() ? sides.front() : sides.back();
  for (std::size_t row = 0; row < rows; ++row, ++ahead) {
    if (filled_from(lines, ahead) == nullptr || style.width(lines.peek(ahead)->text) != width) {
      return std::nullopt;
    }
  }
  return rows;
}

}  // namespace

const Line* filled_from(Lines& lines, std::size_t& ahead) {
  while (lines.peek(ahead) != nullptr && lines.peek(ahead)->blank()) {
    ++ahead;
  }
  return lines.peek(ahead);
}

NextBlock next_block(Lines& lines, const ReadOptions& options, bool past_blanks) {
  // Both leave room for the largest square, so that all of it is weighed.
  constexpr std::size_t most_lines = 4096;
  constexpr std::size_t most_bytes = 8 * max_cells;
  constexpr std::size_t most_above_size = 4;
  NextBlock block;
  std::size_t most = most_lines;
  std::size_t bytes = 0;
  bool is_marked = false;
  bool may_be_size = true;
  for (std::size_t ahead = 0; block.lines.size() < most && (block.is_sized || bytes < most_bytes);
       ++ahead) {
    const Line* line =
        past_blanks || block.is_sized ? filled_from(lines, ahead) : lines.peek(ahead);
    if (line == nullptr || line->blank() || (is_marked && ends_printed_rows(line->text))) {
      break;
    }
    block.lines.push_back(line);
    bytes += line->text.size();
    is_marked = is_marked || has_marked_cell(line->text);
    if (const auto rows = may_be_size ? rows_below_size(lines, ahead, options) : std::nullopt) {
      block.is_sized = true;
      most = block.lines.size() + *rows;
    }
    may_be_size = may_be_size && !block.is_sized && block.lines.size() <= most_above_size &&
                  !is_only_numbers(line->text);
  }
  return block;
}

Bits joining_saving(const Block& all, const Table& table) {
  std::vector<std::size_t> heights = {1};
  for (std::size_t at = table.lead; at < all.size(); ++at) {
    if (table.style.width(all[at]->text) != table.columns) {
      return -impossible;
    }
    if (at > table.lead) {
      ++(all[at]->number > all[at - 1]->number + 1 ? heights.emplace_back() : heights.back());
    }
  }
  // Of one piece, only a heading can stand apart.
  if (heights.size() == 1) {
    return all[table.lead]->number > all[0]->number + table.lead ? impossible : -impossible;
  }
  const std::size_t rows = all.size() - table.lead;
  // A square's last group of rows may be short.
  const bool is_even = std::equal(heights.begin() + 1,
                                  heights.end() - (rows == table.columns ? 1 : 0), heights.begin());
  // Boards in one file mostly have one size.
  Bits split = shape_cost(heights[0], table.columns);
  for (std::size_t at = 1; at < heights.size(); ++at) {
    split += heights[at] == heights[0] ? (heights[at] == 1 ? 1 : 0)
                                       : shape_cost(heights[at], table.columns);
  }
  // Blank rows come after every row, or like the gaps between groups, or else by a slip.
  Bits joined =
      shape_cost(rows, table.columns) + 4 * static_cast<Bits>(is_even ? 1 : heights.size() - 1);
  joined += rows == table.columns || rows == heights.size() ? 0 : 8;
  joined -= table.style.in_groups && rows == table.columns ? 8 : 0;
  const auto label_of = [&](std::size_t row) {
    Row fields =
        RowStyle{table.style.kind, table.style.delimiter}.split(all[table.lead + row]->text);
    fields.resize(table.style.skipped);
    return fields;
  };
  // The rows of another board would be numbered anew.
  const bool counts_on = table.has_labels && label_of(heights[0]) != label_of(0);
  return std::max(split - joined, counts_on ? margin / 2 : -impossible);
}

}  // namespace floodit::detail
