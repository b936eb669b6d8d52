#include "formats/detect/title.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "base/remark.hpp"
#include "base/spelling.hpp"
#include "board/neighbors.hpp"
#include "colors/fills.hpp"
#include "formats/detect/table.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

struct NamedRule {
  std::string_view words;
  std::string_view reading;
  std::string_view option;
  /// If empty, one of the title's words may give it.
  std::string_view value = {};
  /// Whether it is no rule without such a word.
  bool needs_value = false;
};

constexpr auto named_rules = std::to_array<NamedRule>({
    {"hex hexes hexagon hexagons hexagonal honeycomb", "hexagons", "neighbors", "hex"},
    {"triangle triangles triangular", "triangles", "neighbors", "triangle"},
    {"diagonal diagonals diagonally neighbor neighbors neighbour neighbours connected connectivity "
     "way moore",
     "cells that touch at corners too", "neighbors", "8"},
    {"wrap wraps wrapped wrapping wraparound torus toroidal", "joined edges", "wrap", "true"},
    {"free freeflood kami kami2 overflowing anywhere", "the free game", "free", "true"},
    {"goal target", "a colour to end in", "goal"},
    {"all everything end ends finish final make paint turn fill", "a colour to end in", "goal", "",
     true},
    {"start starts starting origin pivot center centre middle corner", "another start", "start"},
    {"wall walls blocked hole holes obstacle obstacles", "a mark for walls", "wall"},
});

/// Its words and numbers, in lower case.
std::vector<std::string> words_in(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; },
      ' ');
  const std::string key = color_key(text);
  const Tokens words = split_words(key);
  return {words.begin(), words.end()};
}

bool is_settled(const NamedRule& rule, const Board& board, const ReadOptions& options) {
  if (rule.option == "neighbors") {
    return options.neighbors || !is_plain(board.neighbors(), false) || board.is_graph();
  }
  if (rule.option == "wrap") {
    return options.wrap || board.wraps();
  }
  if (rule.option == "goal") {
    return !options.goal.empty() || board.rules().goal;
  }
  if (rule.option == "wall") {
    return options.wall != ReadOptions().wall || count_of(board.cells(), wall) > 0;
  }
  return options.free || !options.start.empty() || board.needs_taps() ||
         (rule.option == "start" && board.start() != Position{});
}

/// What the words after the rule's own give as its value.
std::string value_in(const std::string& text, const NamedRule& rule, const Board& board) {
  const std::vector<std::string> words = words_in(text);
  auto word = std::find_if(words.begin(), words.end(),
                           [&](const auto& one) { return is_one_of(one, rule.words); });
  for (; word != words.end() && rule.value.empty(); ++word) {
    if (rule.option == "start" && is_one_of(*word, "center centre middle")) {
      return "center";
    }
    const bool is_initial = count_of(words_with_initials, *word) > 0;
    const std::optional<Color> color = board.find_color(*word);
    if (const auto goal = color || !is_initial ? color : board.find_color(word->substr(0, 1));
        goal && rule.option == "goal" && *word != "a") {
      return board.color_name(*goal);
    }
  }
  return std::string(rule.value);
}

/// Whether some of its words, one after another, spell a row in the board's colours.
bool holds_a_row(const std::string& text, const Board& board) {
  const auto columns = static_cast<std::size_t>(board.columns());
  const auto is_color = [&](std::string_view name) { return board.find_color(name).has_value(); };
  std::size_t run = 0;
  for (const std::string_view word : split_fields(text)) {
    const Tokens cells = is_color(word) ? Tokens{word} : split_cells(word);
    const auto known = count_if(cells, is_color);
    // A row may have a colour that no other has.
    const bool is_whole =
        cells.size() == columns && columns > 3 && known + 1 == columns && is_number(word);
    run = known == cells.size() ? run + known : 0;
    if ((run == columns && columns > 2) || is_whole) {
      return true;
    }
  }
  return false;
}

bool gives_another_size(const std::string& text, const Board& board) {
  const std::vector<std::string> words = words_in(text);
  const Size size = size_of(board);
  return any_of(words, [&](const std::string& word) {
    const std::vector<std::size_t> sides = sides_in(word);
    return sides.size() == 2 &&
           std::minmax(sides[0], sides[1]) != std::minmax(size.rows, size.columns);
  });
}

}  // namespace

void Title::add(const Line& line) {
  constexpr std::size_t most_checked = 16;
  constexpr std::size_t longest = 4096;
  const std::string text(trim(std::string_view(line.text).substr(0, longest)));
  ++count_;
  const std::vector<std::string> words = words_in(text);
  const auto limit = std::find(words.begin(), words.end(), "limit");
  if (words.end() - limit > 1 && (limit == words.begin() || limit[-1] != "time")) {
    limit_ = to_int(limit[1]);
  }
  for (const std::string& word : words) {
    for (std::size_t rule = 0; rule < named_rules.size(); ++rule) {
      if (is_one_of(word, named_rules[rule].words)) {
        rules_.emplace(rule, text);
      }
    }
  }
  if (unchecked_.size() < most_checked) {
    unchecked_.push_back(text);
  }
}

void Title::doubt(Puzzle& puzzle, const ReadOptions& options) {
  const Board& board = puzzle.board;
  const auto doubt_line = [&](const std::string& text, const Choice& other) {
    puzzle.remarks.push_back(
        question(in_quotes(text), {{"only a title", "skip_rows", std::to_string(count_)}, other}));
  };
  puzzle.move_limit = puzzle.move_limit ? puzzle.move_limit : limit_;
  for (const auto& [place, text] : rules_) {
    const NamedRule& rule = named_rules[place];
    const std::string value = value_in(text, rule, board);
    if (!is_settled(rule, board, options) && !(rule.needs_value && value.empty())) {
      doubt_line(text, {"a rule: " + std::string(rule.reading) +
                            (rule.value.empty() && !value.empty() ? ", " + value : ""),
                        std::string(rule.option), value});
    }
  }
  for (const std::string& text : std::exchange(unchecked_, {})) {
    if (holds_a_row(text, board)) {
      doubt_line(text, {"a row with a note beside it, which must be removed"});
    } else if (gives_another_size(text, board) && !board.is_graph()) {
      doubt_line(text, {"the size of a board that is not all there"});
    }
  }
}

}  // namespace floodit::detail
