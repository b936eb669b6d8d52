#include "board/color_finder.hpp"

#include <algorithm>
#include <floodit/error.hpp>
#include <unordered_set>

#include "base/spelling.hpp"

namespace floodit::detail {
namespace {

bool is_alphanumeric(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  });
}

std::string initial_of(const std::string& name) {
  const char first = name.empty() ? ' ' : name[0];
  return {first >= 'a' && first <= 'z' ? static_cast<char>(first - 'a' + 'A') : first};
}

std::optional<Color> look_up(const std::unordered_map<std::string, Color>& colors,
                             const std::string& text) {
  const auto found = colors.find(text);
  return found == colors.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

// Short names serve as they are. Others get their initial if it is free, or else the first free
// letter or number.
std::vector<std::string> color_symbols(const Board& board) {
  std::vector<std::string> symbols(board.color_count());
  for (Color color = 0; color < symbols.size(); ++color) {
    const std::string& name = board.color_name(color);
    symbols[color] = is_alphanumeric(name) && name.size() <= (is_number(name) ? 5 : 2) ? name : "";
  }
  if (std::find(symbols.begin(), symbols.end(), "") == symbols.end()) {
    return symbols;
  }
  std::unordered_set<std::string> taken;
  for (Color color = 0; color < symbols.size(); ++color) {
    taken.insert(color_key(board.color_name(color)));
  }
  const auto claim = [&](Color color, const std::string& symbol) {
    if (symbols[color].empty() && is_alphanumeric(symbol) &&
        taken.insert(color_key(symbol)).second) {
      symbols[color] = symbol;
    }
  };
  for (Color color = 0; color < symbols.size(); ++color) {
    const std::string& name = board.color_name(color);
    claim(color, is_number(name) ? name.substr(0, 5) : initial_of(name));
  }
  std::size_t spare = 0;
  for (Color color = 0; color < symbols.size(); ++color) {
    for (; symbols[color].empty(); ++spare) {
      claim(color, spare < 26 ? std::string(1, static_cast<char>('A' + spare))
                              : std::to_string(spare - 25));
    }
  }
  return symbols;
}

std::string as_one_word(std::string name) {
  std::replace(name.begin(), name.end(), ' ', '_');
  return name.find_first_of("\t\n\r") == std::string::npos ? name : printable(name);
}

const ColorFinder& ColorFinder::of(const Board& board) {
  ColorFinder& finder = *board.looks_.finder;
  std::call_once(finder.filled_, [&] { finder.fill(board); });
  return finder;
}

// Where two colours could be meant, what is entered first wins.
void ColorFinder::fill(const Board& board) {
  symbols_ = color_symbols(board);
  for (Color color = 0; color < symbols_.size(); ++color) {
    const std::string& name = board.color_name(color);
    written_.emplace(name, color);
    by_key_.emplace(color_key(name), color);
    names_are_characters_ &= is_one_character(name);
    longest_ = std::max(longest_, name.size());
  }
  Color labelled = 0;
  for (const std::string& label : board.color_labels()) {
    by_key_.emplace(color_key(label), labelled++);
    longest_ = std::max(longest_, label.size());
  }
  for (Color color = 0; color < symbols_.size(); ++color) {
    if (const std::string& name = board.color_name(color); name != symbols_[color]) {
      written_.emplace(as_one_word(name), color);
      written_.emplace(printable(as_one_word(name)), color);
      written_.emplace(symbols_[color], color);
      by_key_.emplace(color_key(symbols_[color]), color);
    }
  }
}

std::optional<Color> ColorFinder::as_written(std::string_view text) const {
  return look_up(written_, std::string(text));
}

std::optional<Color> ColorFinder::find(std::string_view text) const {
  const std::optional<Color> exact = as_written(text);
  return exact ? exact : look_up(by_key_, color_key(text));
}

}  // namespace floodit::detail
