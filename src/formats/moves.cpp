#include <algorithm>
#include <floodit/formats.hpp>
#include <unordered_map>

#include "formats/text.hpp"

namespace floodit {
namespace {

std::string as_one_word(std::string name) {
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

}  // namespace

std::vector<Color> read_moves(const Board& board, std::string_view text) {
  std::unordered_map<std::string, Color> by_word;
  for (Color color = 0; color < board.color_count(); ++color) {
    by_word.emplace(as_one_word(board.color_name(color)), color);
  }
  std::string spaced(text);
  const bool comma_is_a_color = by_word.contains(",");
  std::replace_if(
      spaced.begin(), spaced.end(),
      [&](char c) { return c == '\n' || c == '\r' || (c == ',' && !comma_is_a_color); }, ' ');

  std::vector<Color> moves;
  for (const std::string_view word : detail::split_words(spaced)) {
    const auto known = by_word.find(std::string(word));
    const auto color = known != by_word.end() ? known->second : board.find_color(word);
    if (!color) {
      throw InputError(0, "move " + std::to_string(moves.size() + 1) + ", " + detail::quoted(word) +
                              ", is not a colour of this board");
    }
    moves.push_back(*color);
  }
  return moves;
}

std::string write_moves(const Board& board, const std::vector<Color>& moves) {
  std::string text;
  for (const Color color : moves) {
    text += text.empty() ? "" : " ";
    text += as_one_word(board.color_name(color));
  }
  return text;
}

}  // namespace floodit
