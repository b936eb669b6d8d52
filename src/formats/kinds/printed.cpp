#include "formats/kinds/printed.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "formats/detect/table.hpp"
#include "formats/format.hpp"
#include "formats/lay_out.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {
namespace {

using Legend = std::vector<std::pair<std::string, std::string>>;

bool is_symbol(std::string_view word) {
  return is_number(word) || (word.size() <= 2 && is_ascii(word) && has_letter(word));
}

/// Such as ` R  red   L  light blue`. A name that could be its own symbol is never listed.
Legend read_legend(std::string_view text) {
  Legend legend;
  for (text = trim(text); !text.empty();) {
    const std::string_view entry = text.substr(0, text.find("   "));
    const std::size_t gap = std::min(entry.size(), entry.find("  "));
    const auto& [symbol, name] = legend.emplace_back(entry.substr(0, gap), trim(entry.substr(gap)));
    if (!is_symbol(symbol) || name.empty() || is_symbol(name) || has_marked_cell(name) ||
        has_part(name, "  ") || has_part(name, "##") || name == "#" || legend.size() > max_colors) {
      return {};
    }
    text = trim(text.substr(entry.size()));
  }
  return legend;
}

/// What a heading says after the board's place, whose words are only a file's name.
class Heading {
 public:
  explicit Heading(const Line& line) : text_(line.text) {
    const std::size_t format = text_.find(", read as ", text_.find("): "));
    text_.erase(0, text_.rfind("): ", format) + 3);
    limit = take_last_number(", limit ");
    played = take_last_number(", after ").value_or(0);
    if (const std::size_t at = text_.find(", goal "); at != std::string::npos) {
      goal = trim(std::string_view(text_).substr(at + 7));
      text_.resize(at);
    }
    const std::vector<std::size_t> sides = sides_in(text_.substr(0, text_.find(',')));
    if (sides.size() != 2) {
      throw InputError(line.number, "this output does not show its board");
    }
    size = {sides[1], sides[0]};
  }

  [[nodiscard]] bool says(const std::string& part) const {
    return text_.find(", " + part) != std::string::npos;
  }

  [[nodiscard]] Neighbors neighbors() const {
    if (says("triangles") || says("hex")) {
      return says("hex") ? Neighbors::hex : Neighbors::triangle;
    }
    return says("8 neighbours") ? Neighbors::eight : Neighbors::four;
  }

  Size size;
  std::string goal;
  std::optional<int> limit;
  int played = 0;

 private:
  std::optional<int> take_last_number(std::string_view mark) {
    const std::size_t at = text_.rfind(mark);
    const Tokens words = at == std::string::npos
                             ? Tokens()
                             : split_words(std::string_view(text_).substr(at + mark.size()));
    const std::optional<int> number = words.empty() ? std::nullopt : to_int(words[0]);
    text_.resize(number ? at : text_.size());
    return number;
  }

  std::string text_;
};

/// Without the tips of triangles and, among numbered rows, the brackets of the cells to tap.
std::string bare_row(std::string text, bool numbered) {
  const std::string_view marks = numbered ? "<>[]" : "<>";
  std::replace_if(
      text.begin(), text.end(), [&](char c) { return has_part(marks, c); }, ' ');
  return text;
}

}  // namespace

bool is_printed_heading(std::string_view text) {
  return trim(text).starts_with("Board ") &&
         text.find(", read as ", text.find("): ")) != std::string_view::npos;
}

bool ends_printed_rows(std::string_view text) {
  const Tokens words = split_fields(text);
  const bool is_answer =
      words.size() > 2 &&
      (words[0] == "Answer:" || (is_number(words[0]) && is_one_of(words[1], "move moves")));
  return is_answer || !read_legend(text).empty();
}

Board finish_printed(Lines& lines, BoardBuilder& builder, std::size_t columns) {
  Legend legend;
  while (lines.is_filled() && !is_printed_heading(lines.peek()->text)) {
    const Line line = lines.take();
    legend = legend.empty() ? read_legend(line.text) : legend;
  }
  for (const auto& [symbol, name] : legend) {
    builder.declare(symbol, lines.last_taken());
  }
  Board board = builder.build(columns);
  std::vector<std::string> labels = color_names(board);
  for (const auto& [symbol, name] : legend) {
    labels[board.find_color(symbol).value_or(0)] = name;
  }
  board.set_color_labels(legend.empty() ? std::vector<std::string>() : labels);
  return board;
}

Puzzle read_printed(Lines& lines, const ReadOptions& options) {
  const Line first = lines.take();
  const Heading heading(first);
  const std::size_t columns = heading.size.columns;
  // A hint may show a game whose best start has been chosen, and that has no numbers.
  const bool numbered =
      (heading.says("free game") || heading.says("best start")) && lines.peek(1) != nullptr &&
      RowStyle{RowStyle::words}.width(bare_row(lines.peek(1)->text, true)) == columns + 1 &&
      !has_marked_cell(lines.peek()->text);
  if (numbered) {
    lines.take();
  }
  const RowStyle style{.kind = RowStyle::words, .skipped = numbered ? 1U : 0U};
  BoardBuilder builder(options);
  for (std::size_t row = 0; row < heading.size.rows; ++row) {
    if (lines.peek() == nullptr || lines.peek()->text.starts_with('(')) {
      throw InputError(first.number, "this output does not show its whole board");
    }
    const Line line = lines.take();
    add_row(builder, style, {line.number, bare_row(line.text, numbered)}, columns);
  }
  if (is_symbol(heading.goal) &&
      (lines.peek() == nullptr || read_legend(lines.peek()->text).empty())) {
    builder.declare(heading.goal, first.number);
  }
  Puzzle puzzle{
      .board = finish_printed(lines, builder, columns), .format = "grid", .line = first.number};
  Board& board = puzzle.board;
  board.set_neighbors(heading.neighbors(), heading.says("wrapped"));
  board.set_rules(
      {.free = heading.says("free game"),
       .goal = heading.goal.empty() ? std::nullopt : std::optional(find_goal(board, heading.goal)),
       .best_start = numbered && heading.says("best start")});
  if (heading.limit) {
    puzzle.move_limit = std::max(0, *heading.limit - heading.played);
  }
  return puzzle;
}

}  // namespace floodit::detail
