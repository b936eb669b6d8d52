#include "output/totals.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <floodit/verify.hpp>

namespace floodit::cli {
namespace {

constexpr std::array<std::string_view, 7> total_names = {
    "boards", "solved", "optimal", "total_gap", "unproved", "cells_left", "extra_lines"};

std::array<std::size_t, total_names.size()> figures_of(const Totals& totals) {
  return {totals.boards,
          totals.solved,
          totals.optimal,
          totals.gap,
          totals.unproved,
          totals.cells_left,
          totals.has_extra ? 1U : 0U};
}

/// Quotes do not stop a spreadsheet from running `=1+1`, or from making a number of `007`. After
/// `./` a name is text to it, and still names the file.
std::string as_csv_text(const std::string& file) {
  const std::string name = printable(file);
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0 || c >= 0x80; };
  // Some spreadsheets take the full-width signs and digits, from U+FF00, for the plain ones.
  const bool is_word =
      is_letter(static_cast<unsigned char>(name[0])) && !name.starts_with("\xEF\xBC");
  const bool is_text = is_word || name.find_first_of("/\\") == 0 ||
                       (name.find_first_of("0123456789._") == 0 &&
                        std::count_if(name.begin(), name.end(), is_letter) >= 3);
  std::string quoted = is_text ? "\"" : "\"./";
  for (const char c : name) {
    quoted.append(c == '"' ? 2 : 1, c);
  }
  return quoted + '"';
}

}  // namespace

void Totals::add(const Board& board, const Grade& marked) {
  ++boards;
  solved += marked.solved() ? 1U : 0U;
  optimal += marked.gap() == 0 ? 1U : 0U;
  unproved += marked.solved() && !marked.gap() ? 1U : 0U;
  gap += static_cast<std::size_t>(marked.gap().value_or(0));
  if (!marked.solved()) {
    // No answer must not look better than a poor one.
    cells_left += marked.cells_left ? *marked.cells_left : replay(board, {}).verdict.cells_left;
  }
}

std::string totals_table(const std::vector<Totals>& files) {
  std::string text = fmt::format("{}  file\n", fmt::join(total_names, "  "));
  std::replace(text.begin(), text.end(), '_', ' ');
  for (const Totals& totals : files) {
    for (std::size_t column = 0; const std::size_t figure : figures_of(totals)) {
      text += fmt::format("{:>{}}  ", figure, total_names.at(column++).size());
    }
    // A name comes last, since it may have any width.
    text += printable(totals.file) + '\n';
  }
  return text;
}

std::string totals_csv(const std::vector<Totals>& files) {
  std::string text = fmt::format("file,{}\n", fmt::join(total_names, ","));
  for (const Totals& totals : files) {
    text += fmt::format("{},{}\n", as_csv_text(totals.file), fmt::join(figures_of(totals), ","));
  }
  return text;
}

}  // namespace floodit::cli
