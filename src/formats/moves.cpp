#include "formats/moves.hpp"

#include <algorithm>
#include <floodit/formats.hpp>
#include <utility>

#include "board/color_finder.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

using detail::ColorFinder;
using detail::move_blanks;
using detail::move_separators;

/// The moves, if every word between blanks is a colour just as `write_moves` has it.
std::optional<std::vector<Color>> read_as_written(const ColorFinder& colors,
                                                  std::string_view text) {
  std::vector<Color> moves;
  for (std::size_t at = 0; (at = text.find_first_not_of(move_blanks, at)) < text.size();) {
    const std::string_view word = text.substr(at, text.find_first_of(move_blanks, at) - at);
    const std::optional<Color> color = colors.as_written(word);
    if (!color) {
      return std::nullopt;
    }
    moves.push_back(*color);
    at += word.size();
  }
  return moves;
}

/// Reads moves as people type them, whose names may themselves hold blanks and separators.
class TypedMoves {
 public:
  TypedMoves(const ColorFinder& colors, std::string_view text, std::size_t earlier)
      : colors_(colors), earlier_(earlier) {
    for (const char c : detail::tidied(std::string(text))) {
      if (move_blanks.find(c) == std::string_view::npos) {
        text_ += c;
      } else if (!text_.ends_with(' ')) {
        text_ += ' ';
      }
    }
    for (const char c : move_separators) {
      separators_ += c != ' ' && colors.as_written({&c, 1}) ? "" : std::string{c};
    }
  }

  std::vector<Color> read() {
    const std::size_t first = text_.find_first_not_of(separators_);
    const bool one_word =
        first < text_.size() &&
        text_.find_first_not_of(separators_, piece_end(first)) == std::string::npos;
    for (std::size_t at = 0; at < text_.size();) {
      if (const std::size_t end = text_[at] == ' ' ? at : take_long_name(at); end > at) {
        at = end;
      } else if (separates(at)) {
        ++at;
      } else {
        take_word(part(at, piece_end(at)), one_word);
        at = piece_end(at);
      }
    }
    return std::move(moves_);
  }

 private:
  [[nodiscard]] bool separates(std::size_t at) const {
    return separators_.find(text_[at]) != std::string::npos;
  }
  /// A piece is a separator, or a word between two.
  [[nodiscard]] std::size_t piece_end(std::size_t at) const {
    return separates(at) ? at + 1 : std::min(text_.size(), text_.find_first_of(separators_, at));
  }
  [[nodiscard]] std::string_view part(std::size_t begin, std::size_t end) const {
    return std::string_view(text_).substr(begin, end - begin);
  }

  /// Takes the longest name of several pieces, unless each of its words is a colour too.
  std::size_t take_long_name(std::size_t begin) {
    constexpr int most_pieces = 16;
    std::size_t taken = begin;
    Color found = 0;
    bool all_colors = true;
    // Another spelling of a name may have more bytes, but not this many.
    const std::size_t reach = std::min(text_.size(), begin + 3 * colors_.longest());
    std::size_t end = begin;
    for (int pieces = 1; pieces <= most_pieces && end < reach; ++pieces) {
      const std::size_t last = std::exchange(end, piece_end(end));
      all_colors = all_colors && (text_[last] == ' ' || colors_.find(part(last, end)));
      if (const auto color =
              pieces == 1 || all_colors ? std::nullopt : colors_.find(part(begin, end))) {
        taken = end;
        found = *color;
      }
    }
    moves_.insert(moves_.end(), taken > begin ? 1 : 0, found);
    return taken;
  }

  /// `08` is the colour 8 among other moves, and the moves 0 and 8 if it stands alone.
  void take_word(std::string_view word, bool alone) {
    const std::optional<Color> single = colors_.find(word);
    const bool may_run = !single || (alone && colors_.names_are_characters());
    const std::vector<Color> run = may_run ? find_run(word) : std::vector<Color>();
    if (!run.empty()) {
      moves_.insert(moves_.end(), run.begin(), run.end());
    } else if (single) {
      moves_.push_back(*single);
    } else {
      throw InputError(0, "move " + std::to_string(earlier_ + moves_.size() + 1) + ", " +
                              detail::in_quotes(word) + ", is not a colour of this board");
    }
  }

  /// The colours of a word's characters, if all are. Beside longer names only letters as they are
  /// shown will do, lest a misspelt name or number pass for a run.
  [[nodiscard]] std::vector<Color> find_run(std::string_view word) const {
    std::vector<Color> run;
    for (const std::string_view character : detail::split_characters(word)) {
      const auto letter =
          detail::has_letter(character) ? colors_.as_written(character) : std::nullopt;
      const auto color = colors_.names_are_characters() ? colors_.find(character) : letter;
      if (!color) {
        return {};
      }
      run.push_back(*color);
    }
    return run;
  }

  const ColorFinder& colors_;
  std::size_t earlier_;
  std::string text_;
  /// Those that are not colours.
  std::string separators_;
  std::vector<Color> moves_;
};

}  // namespace

std::vector<Color> detail::read_later_moves(const Board& board, std::string_view text,
                                            std::size_t earlier) {
  const ColorFinder& colors = ColorFinder::of(board);
  std::optional<std::vector<Color>> moves = read_as_written(colors, text);
  return moves ? std::move(*moves) : TypedMoves(colors, text, earlier).read();
}

std::vector<Color> read_moves(const Board& board, std::string_view text) {
  return detail::read_later_moves(board, text, 0);
}

std::string write_moves(const Board& board, const std::vector<Color>& moves) {
  std::string text;
  for (const Color color : moves) {
    const std::string& name = board.color_name(color);
    text += text.empty() ? "" : " ";
    // A name that needs no change is always itself. A changed one may be another's.
    const std::string word = detail::as_one_word(name);
    if (!word.empty() && printable(word) == name) {
      text += name;
      continue;
    }
    const ColorFinder& colors = ColorFinder::of(board);
    const bool reads_back = !word.empty() && colors.as_written(word) == color &&
                            colors.as_written(printable(word)) == color;
    text += reads_back ? word : colors.symbol(color);
  }
  return text;
}

}  // namespace floodit
