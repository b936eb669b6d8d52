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
  for (std::size_t at = 0; at < text.size(); ++at) {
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

}  // namespace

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
  text = without_trailing_separators(text);
  std::vector<std::string> cells;
  if (kind == delimited) {
    cells = split_delimited(text, delimiter);
    while (!cells.empty() && cells.back().empty()) {
      cells.pop_back();
    }
    return cells;
  }
  // A spreadsheet with one column quotes the whole row.
  const std::string_view row =
      std::count(text.begin(), text.end(), '"') == 2 ? unquoted(text) : trim(text);
  const Tokens tokens = kind == words ? split_words(row) : split_characters(row);
  cells.reserve(tokens.size());
  for (const std::string_view token : tokens) {
    cells.emplace_back(unquoted(token));
  }
  return cells;
}

}  // namespace floodit::detail
