#include "formats/detect/printed.hpp"

#include <algorithm>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

bool is_symbol(std::string_view word) {
  return is_number(word) || (word.size() <= 2 && is_ascii(word) && has_letter(word));
}

/// Such as ` R  red   L  light blue`. A name that could be its own symbol is never listed.
std::vector<std::pair<std::string, std::string>> read_legend(std::string_view text,
                                                             const BoardBuilder& builder) {
  std::vector<std::pair<std::string, std::string>> legend;
  for (text = trim(text); !text.empty();) {
    const std::string_view entry = text.substr(0, text.find("   "));
    const std::size_t gap = std::min(entry.size(), entry.find("  "));
    const auto& [symbol, name] = legend.emplace_back(entry.substr(0, gap), trim(entry.substr(gap)));
    if (!is_symbol(symbol) || name.empty() || is_symbol(name) || builder.knows(name) ||
        name.find("  ") != std::string::npos || name.starts_with("##") || name == "#" ||
        legend.size() > max_colors) {
      return {};
    }
    text = trim(text.substr(entry.size()));
  }
  return legend;
}

bool begins_answer(const Line* line) {
  const Tokens words = line == nullptr ? Tokens() : split_fields(line->text);
  return words.size() > 2 && (words[0] == "Answer:" ||
                              (is_number(words[0]) && (words[1] == "move" || words[1] == "moves")));
}

}  // namespace

void Printed::note_row(std::string_view text) {
  const std::size_t first = std::min(text.size(), text.find_first_not_of(' '));
  const std::string_view cells = text.substr(first);
  const std::size_t indent = first + (cells.starts_with('[') || cells.starts_with("###") ? 1 : 0);
  if (rows_++ % 2 == 0) {
    most_even_indent_ = std::max(most_even_indent_, indent);
  } else {
    least_odd_indent_ = std::min(least_odd_indent_, indent);
  }
}

bool Printed::looks_hexagonal(const BoardBuilder& builder) const {
  // Of two rows, pasting often loses the first one's indentation.
  return rows_ >= (builder.has_start() ? 2 : 3) && least_odd_indent_ > most_even_indent_;
}

bool Printed::take_ending(Lines& lines, BoardBuilder& builder, std::vector<Remark>& doubts) {
  legend_ = read_legend(lines.peek()->text, builder);
  for (const auto& [symbol, name] : legend_) {
    builder.declare(symbol, lines.peek()->number);
  }
  if (!legend_.empty()) {
    lines.take();
  }
  const bool answered = begins_answer(lines.peek());
  if (answered) {
    doubts.push_back(says("from line " + std::to_string(lines.peek()->number) +
                          " on was taken as an answer, not as cells"));
    while (lines.peek() != nullptr && !lines.peek()->blank()) {
      lines.take();
    }
  }
  return answered || !legend_.empty();
}

void Printed::label(Board& board) const {
  if (legend_.empty()) {
    return;
  }
  std::vector<std::string> labels = color_names(board);
  for (const auto& [symbol, name] : legend_) {
    if (const std::optional<Color> color = board.find_color(symbol)) {
      labels[*color] = name;
    }
  }
  board.set_color_labels(std::move(labels));
}

}  // namespace floodit::detail
