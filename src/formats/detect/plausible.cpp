// A board's colours are of one kind, and repeat. Other text mixes kinds, or seldom repeats a word.
#include "formats/detect/plausible.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "board/color_fill.hpp"
#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

enum class NameKind : std::uint8_t { number, letter, color, punctuated, word };

/// Arrows, shapes and emoji, as against the letters of any script.
bool is_pictogram(std::string_view name) {
  const char32_t point = take_code_point(name).value;
  return (point >= 0x2190 && point <= 0x2BFF) || point >= 0x1F000;
}

NameKind kind_of(std::string_view name) {
  if (is_number(name)) {
    return NameKind::number;
  }
  if (name.size() == 1 && has_letter(name)) {
    return NameKind::letter;
  }
  if (is_pictogram(name) || fill_suggested(name)) {
    return name.ends_with('.') ? NameKind::punctuated : NameKind::color;
  }
  const bool has_sign = name.find_first_of("!\"$%&()*+,/:;<=>?@[\\]^`{|}~") != std::string::npos;
  if (name.size() == 1 || has_sign || name.ends_with('.')) {
    return NameKind::punctuated;
  }
  // Such as c1, c2 and c3.
  return is_number(name.substr(1)) ? NameKind::color : NameKind::word;
}

/// Whether it is a piece of something in brackets, as the commas of `edge(1,2)` would make.
bool is_cut(std::string_view name) {
  return name.size() > 1 &&
         std::count(name.begin(), name.end(), '(') != std::count(name.begin(), name.end(), ')');
}

void doubt_color(Puzzle& puzzle, const std::string& name) {
  const std::string doubt = in_quotes(name) + " was taken as a colour of its own";
  if (std::none_of(puzzle.remarks.begin(), puzzle.remarks.end(),
                   [&](const Remark& known) { return in_words(known) == doubt; })) {
    puzzle.remarks.push_back(says(doubt));
  }
}

class Guess {
 public:
  Guess(Puzzle& puzzle, const std::string& format)
      : puzzle_(puzzle), board_(puzzle.board), format_(format) {
    for (Color color = 0; color < board_.color_count(); ++color) {
      kinds_.push_back(kind_of(board_.color_name(color)));
    }
  }

  void judge() {
    const std::size_t punctuated = count(NameKind::punctuated);
    if (punctuated > 0 && (punctuated < kinds_.size() || is_cut(first_of(NameKind::punctuated)))) {
      judge_punctuation();
    } else if (2 * (punctuated + count(NameKind::word)) >= kinds_.size()) {
      judge_words();
    } else if (count(NameKind::letter) > 0) {
      judge_letters();
    } else if (count(NameKind::number) == kinds_.size()) {
      judge_numbers();
    }
    judge_odd_one_out();
    judge_lone_row();
  }

 private:
  [[nodiscard]] std::size_t count(NameKind kind) const {
    return static_cast<std::size_t>(std::count(kinds_.begin(), kinds_.end(), kind));
  }
  [[nodiscard]] const std::string& first_of(NameKind kind) const {
    return board_.color_name(
        static_cast<Color>(std::find(kinds_.begin(), kinds_.end(), kind) - kinds_.begin()));
  }
  [[nodiscard]] bool seldom_repeats() const {
    return board_.rows() == 1 || 2 * kinds_.size() > board_.cells().size();
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Remarked<InputError>({{"this does not look like a board: " + cause + " ("},
                                advice("format", format_),
                                {" reads it all the same)"}},
                               puzzle_.line);
  }

  void doubt_all() {
    puzzle_.remarks.push_back({{"this may be no board, as its cells read like text; "},
                               advice("format", format_),
                               {" says that it is"}});
  }

  /// Punctuation that fills whole columns sets fields apart, as in code, a save or a seed.
  void judge_punctuation() {
    const std::vector<Color>& cells = board_.cells();
    const auto is_punctuated = [&](std::size_t cell) {
      return cells[cell] != wall && kinds_[cells[cell]] == NameKind::punctuated;
    };
    const auto columns = static_cast<std::size_t>(board_.columns());
    for (std::size_t cell = columns; cell < cells.size(); ++cell) {
      if (is_punctuated(cell) != is_punctuated(cell - columns)) {
        doubt_color(puzzle_, first_of(NameKind::punctuated));
        return;
      }
    }
    refuse(in_quotes(first_of(NameKind::punctuated)) + " would be a colour");
  }

  void judge_words() {
    const std::size_t cells = board_.cells().size();
    const bool too_few_to_tell = cells < (board_.rows() == 1 ? 4 : 9);
    const bool has_long_word =
        count(NameKind::word) > 0 && !is_one_character(first_of(NameKind::word));
    if (has_long_word && !too_few_to_tell && 4 * kinds_.size() > 3 * cells) {
      refuse("it has " + counted(kinds_.size(), "different word") + " in " +
             counted(cells, "cell"));
    }
    if (seldom_repeats()) {
      doubt_all();
    }
  }

  /// Letters serve as colours from the alphabet's beginning, or as the initials of colours.
  void judge_letters() {
    const auto reach =
        static_cast<char>('a' + std::clamp<std::size_t>(2 * count(NameKind::letter), 6, 26));
    std::string letters;
    for (Color color = 0; color < kinds_.size(); ++color) {
      letters += kinds_[color] == NameKind::letter ? color_key(board_.color_name(color)) : " ";
    }
    const auto last = std::max_element(letters.begin(), letters.end());
    if (*last < reach) {
      // Such as a key or a checksum.
      if (kinds_.size() > 26 && seldom_repeats()) {
        doubt_all();
      }
    } else if (count(NameKind::number) > 0) {
      doubt_color(puzzle_, board_.color_name(static_cast<Color>(last - letters.begin())));
    } else if (letters.find_first_not_of("rgbyopwkcmv ") != std::string::npos &&
               letters.find_first_of("aeiou") != std::string::npos && seldom_repeats()) {
      doubt_all();
    }
  }

  /// Numbers serve as colours from 0 or 1. Large ones are more often data, or whole rows.
  void judge_numbers() {
    const std::size_t cells = board_.cells().size();
    const std::uint64_t highest =
        to_number(board_.color_name(static_cast<Color>(kinds_.size() - 1))).value_or(0);
    const bool is_a_seed = board_.rows() == 1 && cells > 6;
    if (2 * kinds_.size() > cells &&
        (is_a_seed || highest > std::max<std::size_t>(32, 2 * cells))) {
      doubt_all();
    }
  }

  /// One cell of another kind than most, such as a note or a row's number among names.
  void judge_odd_one_out() {
    const auto is_long = [](NameKind kind) {
      return kind == NameKind::color || kind == NameKind::word;
    };
    if (std::none_of(kinds_.begin(), kinds_.end(), is_long)) {
      return;
    }
    std::vector<std::size_t> of_color(kinds_.size());
    std::map<NameKind, std::size_t> of_kind;
    for (const Color color : board_.cells()) {
      if (color != wall) {
        ++of_color[color];
        ++of_kind[kinds_[color]];
      }
    }
    for (Color color = 0; color < kinds_.size(); ++color) {
      if (of_color[color] == 1 && 2 * of_kind[kinds_[color]] < board_.cells().size()) {
        doubt_color(puzzle_, board_.color_name(color));
        return;
      }
    }
  }

  /// One long row that is nearly a square number is more often a `line` board with a slip.
  void judge_lone_row() {
    const auto side = static_cast<int>(std::lround(std::sqrt(board_.columns())));
    if (const int off = std::abs(side * side - board_.columns());
        board_.rows() == 1 && side >= 4 && off <= 2) {
      puzzle_.remarks.push_back(
          says("this was taken as one row of " + std::to_string(board_.columns()) +
               " cells, not as a board of " + std::to_string(side) + "x" + std::to_string(side)));
    }
  }

  Puzzle& puzzle_;
  const Board& board_;
  const std::string& format_;
  std::vector<NameKind> kinds_;
};

}  // namespace

void judge_guess(Puzzle& puzzle, const ReadOptions& options, const std::string& format) {
  if (options.format == "auto") {
    Guess(puzzle, format).judge();
  }
}

void doubt_stray_colors(Puzzle& puzzle) {
  constexpr std::size_t most_colors = 64;
  const Board& board = puzzle.board;
  if (board.color_count() < 3 || board.color_count() > most_colors) {
    return;
  }
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::string& name = board.color_name(color);
    if (name.size() == 1 || to_number(name)) {
      continue;
    }
    std::size_t numbers = 0;
    bool extends_another = false;
    for (Color other = 0; other < board.color_count(); ++other) {
      const std::string& known = board.color_name(other);
      numbers += to_number(known) ? 1U : 0U;
      extends_another |=
          known.size() > 2 && name.size() == known.size() + 1 && name.starts_with(known);
    }
    if (numbers + 1 == board.color_count() ||
        (extends_another && std::count(board.cells().begin(), board.cells().end(), color) == 1)) {
      doubt_color(puzzle, name);
    }
  }
}

}  // namespace floodit::detail
