#include "formats/rows.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

std::string_view unquoted(std::string_view cell) {
  cell = trim(cell);
  const bool in_quotes = cell.size() >= 2 && cell.front() == cell.back() &&
                         (cell.front() == '"' || cell.front() == '\'');
  return in_quotes ? trim(cell.substr(1, cell.size() - 2)) : cell;
}

std::vector<std::string> split_delimited(std::string_view text, char delimiter) {
  std::vector<std::string> cells(1);
  bool in_quotes = false;
  for (std::size_t at = 0; at < text.size() && cells.size() < most_tokens; ++at) {
    if (text[at] == '"' && in_quotes && text.substr(at, 2) == "\"\"") {
      cells.back() += text[at++];
    } else if (text[at] == '"') {
      in_quotes = !in_quotes;
    } else if (text[at] == delimiter && !in_quotes) {
      cells.emplace_back();
    } else {
      cells.back() += text[at];
    }
  }
  for (std::string& cell : cells) {
    cell = std::string(unquoted(cell));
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
  const bool wide = std::any_of(words.begin(), words.end(), [&](std::string_view word) {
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

std::vector<std::string> split_plain(RowStyle style, std::string_view text) {
  text = without_trailing_separators(text);
  std::vector<std::string> cells;
  if (style.kind == RowStyle::delimited) {
    cells = split_delimited(text, style.delimiter);
    while (!cells.empty() && cells.back().empty()) {
      cells.pop_back();
    }
    return cells;
  }
  // A spreadsheet with one column quotes the whole row.
  const std::string_view row =
      std::count(text.begin(), text.end(), '"') == 2 ? unquoted(text) : trim(text);
  Tokens tokens = style.kind == RowStyle::words ? split_words(row) : split_cells(row);
  if (style.kind == RowStyle::words && !style.in_groups &&
      row.find("###") != std::string_view::npos) {
    tokens = with_walls_apart(tokens);
  }
  cells.reserve(tokens.size());
  for (const std::string_view token : tokens) {
    cells.emplace_back(unquoted(token));
  }
  return cells;
}

/// The cells, and which of them was marked.
using SplitRow = std::pair<std::vector<std::string>, std::optional<std::size_t>>;

SplitRow split_marked(RowStyle style, std::string_view text) {
  std::string spaced(text);
  if (style.kind == RowStyle::words) {
    const std::size_t open = text.find('[');
    const std::size_t size = text.find(']') + 1 - open;
    spaced.replace(open, size, " [" + std::string(trim(text.substr(open + 1, size - 2))) + "] ");
  }
  std::vector<std::string> cells = split_plain(style, spaced);
  const auto marked = std::find_if(cells.begin(), cells.end(),
                                   [](const std::string& cell) { return cell.starts_with('['); });
  const auto place = static_cast<std::size_t>(marked - cells.begin());
  if (style.kind == RowStyle::characters && place + 2 < cells.size() && marked[2] == "]") {
    *marked = marked[1];
    cells.erase(marked + 1, marked + 3);
  } else if (marked != cells.end() && marked->size() > 2 && marked->ends_with(']')) {
    *marked = std::string(trim(std::string_view(*marked).substr(1, marked->size() - 2)));
  } else {
    return {std::move(cells), std::nullopt};
  }
  return {std::move(cells), place};
}

SplitRow split_row(RowStyle style, std::string_view text) {
  SplitRow fields = has_marked_cell(text) ? split_marked(style, text)
                                          : SplitRow(split_plain(style, text), std::nullopt);
  if (style.skipped == 0 && !style.in_groups) {
    return fields;
  }
  SplitRow row;
  for (std::size_t at = style.skipped; at < fields.first.size() && row.first.size() < most_tokens;
       ++at) {
    const std::string& field = fields.first[at];
    row.second = at == fields.second ? row.first.size() : row.second;
    const Tokens cells = style.in_groups && !field.empty() ? split_cells(field) : Tokens{field};
    row.first.insert(row.first.end(), cells.begin(), cells.end());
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
  std::string outside_quotes;
  bool in_quotes = false;
  for (const char c : text) {
    in_quotes = in_quotes != (c == '"');
    outside_quotes += in_quotes ? '"' : c;
  }
  for (const char delimiter : {';', ',', '\t'}) {
    if (outside_quotes.find(delimiter) != std::string::npos) {
      return {delimited, delimiter};
    }
  }
  return {unquoted(text).find(' ') == std::string_view::npos &&
                  outside_quotes.find(' ') == std::string::npos
              ? characters
              : words};
}

std::vector<std::string> RowStyle::split(std::string_view text) const {
  return split_row(*this, text).first;
}

std::optional<std::size_t> RowStyle::marked_cell(std::string_view text) const {
  return has_marked_cell(text) ? split_row(*this, text).second : std::nullopt;
}

void add_row(BoardBuilder& builder, RowStyle style, const Line& line, std::size_t columns) {
  const auto [cells, marked] = split_row(style, line.text);
  if (marked) {
    builder.mark_start(builder.cell_count() + *marked, line.number);
  }
  builder.add_row({cells.begin(), cells.end()}, columns, line.number);
}

}  // namespace floodit::detail
