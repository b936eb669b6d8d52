#include "formats/rows.hpp"

#include <algorithm>
#include <array>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

std::string_view unquoted(std::string_view cell) {
  cell = trim(cell);
  const bool in_quotes = cell.size() >= 2 && cell.front() == cell.back() &&
                         (cell.front() == '"' || cell.front() == '\'');
  return in_quotes ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

/// Takes the quotes out of the text as it goes.
Tokens split_delimited(std::string& text, char delimiter) {
  Tokens cells;
  bool in_quotes = false;
  for (std::size_t at = 0, begin = 0, end = 0; at <= text.size() && cells.size() + 1 < most_tokens;
       ++at) {
    if (at == text.size() || (text[at] == delimiter && !in_quotes)) {
      cells.push_back(unquoted({&text[begin], end - begin}));
      begin = end;
    } else if (text[at] != '"' || (in_quotes && text[at + 1] == '"')) {
      at += text[at] == '"' ? 1U : 0U;
      text[end++] = text[at];
    } else {
      in_quotes = !in_quotes;
    }
  }
  while (!cells.empty() && cells.back().empty()) {
    cells.pop_back();
  }
  return cells;
}

std::string_view without_trailing_separators(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t,;") + 1);
}

/// A printed board fills each wall's whole width with `#`: its widest symbol, and two more.
Tokens with_walls_apart(const Tokens& words) {
  const auto is_walls = [](std::string_view word) {
    return word.size() >= 3 && word.find_first_not_of('#') == std::string_view::npos;
  };
  const bool wide = any_of(words, [&](std::string_view word) {
    return is_walls(word) ? word.size() % 3 != 0 : word.size() == 2;
  });
  Tokens apart;
  for (const std::string_view word : words) {
    const std::size_t width = wide && word.size() % 4 == 0 ? 4 : 3;
    const bool parts = is_walls(word) && word.size() % width == 0 && apart.size() < most_tokens;
    apart.insert(apart.end(), parts ? std::min(word.size() / width, most_tokens) : 1,
                 parts ? "#" : word);
  }
  return apart;
}

Tokens split_plain(RowStyle style, std::string& text) {
  text.resize(without_trailing_separators(text).size());
  if (style.kind == RowStyle::delimited) {
    return split_delimited(text, style.delimiter);
  }
  // A spreadsheet with one column quotes the whole row.
  const std::string_view row = count_of(text, '"') == 2 ? unquoted(text) : trim(text);
  Tokens cells = style.kind == RowStyle::words ? split_words(row) : split_cells(row);
  if (style.kind == RowStyle::words && !style.in_groups && has_part(row, "###")) {
    cells = with_walls_apart(cells);
  }
  for (std::string_view& cell : cells) {
    cell = cell.size() == 1 && cell[0] > ' ' ? cell : unquoted(cell);
  }
  return cells;
}

/// The cells are views of the text that was split, which splitting rewrites.
struct SplitRow {
  Tokens cells;
  std::optional<std::size_t> marked = std::nullopt;
};

SplitRow split_marked(RowStyle style, std::string& text) {
  if (style.kind == RowStyle::words) {
    const std::size_t open = text.find('[');
    const std::size_t size = text.find(']') + 1 - open;
    text.replace(open, size, " [" + std::string(trim(text.substr(open + 1, size - 2))) + "] ");
  }
  Tokens cells = split_plain(style, text);
  const auto marked =
      std::find_if(cells.begin(), cells.end(), [](auto cell) { return cell.starts_with('['); });
  const auto place = static_cast<std::size_t>(marked - cells.begin());
  if (style.kind == RowStyle::characters && place + 2 < cells.size() && marked[2] == "]") {
    *marked = marked[1];
    cells.erase(marked + 1, marked + 3);
  } else if (marked != cells.end() && marked->size() > 2 && marked->ends_with(']')) {
    *marked = trim(marked->substr(1, marked->size() - 2));
  } else {
    return {std::move(cells)};
  }
  return {std::move(cells), place};
}

SplitRow split_row(RowStyle style, std::string& text) {
  SplitRow fields =
      has_marked_cell(text) ? split_marked(style, text) : SplitRow{split_plain(style, text)};
  if (style.skipped == 0 && !style.in_groups) {
    return fields;
  }
  SplitRow row;
  for (std::size_t at = style.skipped; at < fields.cells.size() && row.cells.size() < most_tokens;
       ++at) {
    const std::string_view field = fields.cells[at];
    row.marked = at == fields.marked ? row.cells.size() : row.marked;
    const Tokens cells = style.in_groups && !field.empty() ? split_cells(field) : Tokens{field};
    row.cells.insert(row.cells.end(), cells.begin(), cells.end());
  }
  return row;
}

}  // namespace

bool has_marked_cell(std::string_view text) {
  const std::size_t open = text.find('[');
  if (open == std::string_view::npos || open != text.rfind('[')) {
    return false;
  }
  const std::size_t close = text.find(']');
  const std::string_view cell = trim(text.substr(open + 1, close - open - 1));
  return close != std::string_view::npos && close == text.rfind(']') && open < close &&
         !cell.empty() && cell.find_first_of(" \t,;\"'{(") == std::string_view::npos;
}

RowStyle RowStyle::of(std::string_view text) {
  text = trim(without_trailing_separators(text));
  std::array<bool, 256> is_outside_quotes{};
  bool in_quotes = false;
  for (const char c : text) {
    in_quotes = in_quotes != (c == '"');
    is_outside_quotes[static_cast<unsigned char>(in_quotes ? '"' : c)] = true;
  }
  for (const char delimiter : {';', ',', '\t'}) {
    if (is_outside_quotes[static_cast<unsigned char>(delimiter)]) {
      return {delimited, delimiter};
    }
  }
  return {is_outside_quotes[' '] || has_part(unquoted(text), ' ') ? words : characters};
}

std::vector<std::string> RowStyle::split(std::string_view text) const {
  std::string copy(text);
  const Tokens cells = split_row(*this, copy).cells;
  return {cells.begin(), cells.end()};
}

std::size_t RowStyle::width(std::string_view text) const {
  std::string copy(text);
  return split_row(*this, copy).cells.size();
}

void add_row(BoardBuilder& builder, RowStyle style, Line line, std::optional<std::size_t> columns) {
  const auto [cells, marked] = split_row(style, line.text);
  if (marked) {
    builder.mark_start(builder.cell_count() + *marked, line.number);
  }
  builder.add_row(cells, columns.value_or(cells.size()), line.number);
}

}  // namespace floodit::detail
