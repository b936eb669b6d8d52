#include <algorithm>
#include <floodit/formats.hpp>
#include <unordered_map>

#include "board/color_name.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

std::string as_one_word(std::string name) {
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

/// `Board::find_color`, in constant time.
class ColorFinder {
 public:
  explicit ColorFinder(const Board& board) {
    for (Color color = 0; color < board.color_count(); ++color) {
      const std::string& name = board.color_name(color);
      by_name_.emplace(name, color);
      by_key_.emplace(detail::color_key(name), color);
      has_spaces |= name.find(' ') != std::string::npos;
      all_characters_ &= detail::is_one_character(name);
      all_tidy &= detail::tidied(name) == name;
    }
  }

  [[nodiscard]] std::optional<Color> find(std::string_view name) const {
    if (const auto exact = by_name_.find(name); exact != by_name_.end()) {
      return exact->second;
    }
    const auto alike = by_key_.find(detail::color_key(name));
    return alike == by_key_.end() ? std::nullopt : std::optional(alike->second);
  }

  /// The colours of a word's characters; none unless all are colours and no name is longer.
  [[nodiscard]] std::vector<Color> find_run(std::string_view word) const {
    std::vector<Color> run;
    for (const std::string_view character : detail::split_characters(all_characters_ ? word : "")) {
      const auto color = find(character);
      if (!color) {
        return {};
      }
      run.push_back(*color);
    }
    return run;
  }

  bool has_spaces = false;
  bool all_tidy = true;

 private:
  std::unordered_map<std::string_view, Color> by_name_;
  std::unordered_map<std::string, Color> by_key_;
  bool all_characters_ = true;
};

}  // namespace

std::vector<Color> read_moves(const Board& board, std::string_view text) {
  const ColorFinder colors(board);
  std::string spaced = colors.all_tidy ? detail::tidied(std::string(text)) : std::string(text);
  std::replace_if(
      spaced.begin(), spaced.end(),
      [&](char c) {
        return std::string_view("\n\r,;[]\"'").find(c) != std::string_view::npos &&
               !colors.find({&c, 1});
      },
      ' ');
  const detail::Tokens words = detail::split_words(spaced);
  std::vector<Color> moves;
  for (std::size_t next = 0; next < words.size(); ++next) {
    const std::string word(words[next]);
    const bool may_pair = next + 1 < words.size() && colors.has_spaces;
    const auto single = colors.find(word);
    const auto run = colors.find_run(word);
    const Color pair =
        may_pair ? colors.find(word + " " + std::string(words[next + 1])).value_or(wall) : wall;
    if (pair != wall && !(single && colors.find(words[next + 1]))) {
      moves.push_back(pair);
      ++next;
    } else if (!run.empty() && (!single || words.size() == 1)) {
      moves.insert(moves.end(), run.begin(), run.end());
    } else if (single) {
      moves.push_back(*single);
    } else {
      throw InputError(0, "move " + std::to_string(moves.size() + 1) + ", " +
                              detail::in_quotes(word) + ", is not a colour of this board");
    }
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
