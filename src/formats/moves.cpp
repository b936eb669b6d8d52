// Moves as text: colours, which may have cells, as in `red@3,4`, or `red@hall` in a graph.
#include <algorithm>
#include <floodit/formats.hpp>
#include <utility>

#include "base/node_ids.hpp"
#include "base/remark.hpp"
#include "board/color_finder.hpp"
#include "board/places.hpp"
#include "board/replay.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::string_view move_blanks = " \t\n\r";
constexpr std::string_view move_separators = " \t\n\r,;[]\"'";

/// Empty after the last.
std::string_view take_move_word(std::string_view& text) {
  take_run(text, move_blanks);
  const std::string_view word = text.substr(0, text.find_first_of(move_blanks));
  text.remove_prefix(word.size());
  return word;
}

/// Reads moves as people type them, whose names may themselves hold blanks and separators.
class TypedMoves {
 public:
  TypedMoves(const ColorFinder& colors, std::string_view text, std::size_t earlier)
      : colors_(colors), earlier_(earlier) {
    for (const char c : tidied(std::string(text))) {
      if (!has_part(move_blanks, c)) {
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
  [[nodiscard]] bool separates(std::size_t at) const { return has_part(separators_, text_[at]); }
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
                              in_quotes(word) + ", is not a colour of this board");
    }
  }

  /// The colours of a word's characters, if all are. Beside longer names only letters as they are
  /// shown will do, lest a misspelt name or number pass for a run.
  [[nodiscard]] std::vector<Color> find_run(std::string_view word) const {
    std::vector<Color> run;
    for (const std::string_view character : split_characters(word)) {
      const auto letter = has_letter(character) ? colors_.as_written(character) : std::nullopt;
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

/// Words that are all just as `write_moves` has them come first. Errors count `earlier` moves.
std::vector<Color> read_later_moves(const Board& board, std::string_view text,
                                    std::size_t earlier) {
  const ColorFinder& colors = ColorFinder::of(board);
  std::vector<Color> moves;
  for (std::string_view rest = text, word; !(word = take_move_word(rest)).empty();) {
    const std::optional<Color> color = colors.as_written(word);
    if (!color) {
      return TypedMoves(colors, text, earlier).read();
    }
    moves.push_back(*color);
  }
  return moves;
}

bool needs_cell(const Board& board, std::size_t move) {
  return board.rules().free || (board.rules().best_start && move == 0);
}

/// Takes what follows an `@`, which may have blanks and brackets: `3,4` or `(3, 4)`.
std::optional<Position> take_numbered_cell(const Board& board, std::string_view& text) {
  const auto take_number = [&] {
    take_run(text, " \t");
    return to_int(take_run(text, "0123456789"));
  };
  const bool bracketed = take_mark(text, "([");
  const std::optional<int> row = board.is_graph() ? 0 : take_number();
  const std::optional<int> column =
      board.is_graph() || take_mark(text, ",") ? take_number() : std::nullopt;
  const bool ends =
      (!bracketed || take_mark(text, ")]")) && (text.empty() || has_part(move_separators, text[0]));
  return row && column && ends ? std::optional(Position{*row, *column}) : std::nullopt;
}

/// Takes the shortest id that a separator follows. One that is typed may hold separators itself.
std::optional<Position> take_node_id(const Board& board, std::string_view& text) {
  constexpr int most_pieces = 16;
  const std::string_view rest = text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
  std::size_t end = std::max<std::size_t>(1, enclosed_id_length(rest));
  for (int piece = 0; piece < most_pieces && end <= rest.size(); ++piece, ++end) {
    end = std::min(rest.size(), rest.find_first_of(move_separators, end));
    if (const std::optional<int> node = board.find_node(rest.substr(0, end))) {
      text = rest.substr(end);
      return Position{0, *node};
    }
  }
  return std::nullopt;
}

class TapReader {
 public:
  explicit TapReader(const Board& board) : board_(board), colors_(ColorFinder::of(board)) {}

  std::vector<Tap> read(std::string_view text) {
    // First the words that are just as `write_taps` has them, whatever their colours' names hold.
    for (std::string_view rest = text; needs_cell(board_, taps_.size()); text = rest) {
      const std::optional<Tap> tap = as_written(take_move_word(rest));
      if (!tap) {
        break;
      }
      taps_.push_back(*tap);
    }
    if (!read_colors(text)) {
      read_typed(tidied(std::string(text)));
    } else if (!board_.needs_taps()) {
      return std::move(taps_);
    }
    try {
      static_cast<void>(Replayed(board_, taps_));
    } catch (const std::invalid_argument& error) {
      throw Remarked<InputError>(remark_of(error), std::size_t{0});
    }
    return std::move(taps_);
  }

 private:
  /// Whether the text was colours alone. Their names may hold an `@`.
  bool read_colors(std::string_view text) {
    if (needs_cell(board_, taps_.size())) {
      return false;
    }
    try {
      add_on_start(read_later_moves(board_, text, taps_.size()));
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  void read_typed(std::string_view text) {
    for (std::size_t sign = 0; (sign = text.find('@', sign)) != std::string_view::npos;) {
      std::string_view after = text.substr(sign + 1);
      if (const std::optional<Position> cell = take_cell(after)) {
        add_ending_at(text.substr(0, sign), *cell);
        text = after;
        sign = 0;
      } else if (names_hold_signs()) {
        ++sign;
      } else {
        const std::size_t number =
            taps_.size() + std::max<std::size_t>(1, colors_in(text.substr(0, sign)).size());
        refuse_cell(number, text.substr(sign));
      }
    }
    add_on_start(read_later_moves(board_, text, taps_.size()));
  }

  [[noreturn]] static void refuse(std::size_t number, const std::string& cause) {
    throw InputError(0, "move " + std::to_string(number) + " " + cause);
  }

  [[noreturn]] void refuse_cell(std::size_t number, std::string_view text) const {
    const std::string found = in_quotes(text.substr(0, text.find_first_of(move_blanks)));
    if (has_ids()) {
      refuse(number, "has " + found + ", which is no node of this graph, " + its_nodes(board_));
    }
    refuse(number, std::string("needs ") + (board_.is_graph() ? "a node's number" : "ROW,COL") +
                       " after its @, but has " + found);
  }

  [[nodiscard]] bool has_ids() const { return !board_.node_ids().empty(); }

  /// Where no id is a number, a number still counts the nodes, as it does in stored results.
  std::optional<Position> take_cell(std::string_view& text) {
    if (!has_ids()) {
      return take_numbered_cell(board_, text);
    }
    if (const std::optional<Position> cell = take_node_id(board_, text)) {
      return cell;
    }
    for (; first_numeric_id_ < board_.columns(); ++first_numeric_id_) {
      if (to_number(board_.node_name(first_numeric_id_))) {
        return std::nullopt;
      }
    }
    const std::optional<Position> cell = take_numbered_cell(board_, text);
    // `0,9` is a tuple, and not node 0.
    const bool goes_on = text.size() > 1 && text[0] == ',' && to_int(text.substr(1, 1));
    return cell && cell->column < board_.columns() && !goes_on ? cell : std::nullopt;
  }

  /// Both a colour's name and a node's may hold an `@`.
  std::optional<Tap> as_written(std::string_view word) {
    constexpr std::size_t longest_symbol = 8;
    const std::size_t reach = std::max(colors_.longest(), longest_symbol);
    for (std::size_t sign = 0; (sign = word.find('@', sign)) <= reach; ++sign) {
      const std::optional<Color> color = colors_.as_written(word.substr(0, sign));
      std::string_view after = word.substr(sign + 1);
      const std::optional<Position> cell = color ? take_cell(after) : std::nullopt;
      if (color && cell && word.substr(sign + 1) == place_of(board_, *cell)) {
        return Tap{*cell, *color};
      }
    }
    return std::nullopt;
  }

  bool names_hold_signs() {
    for (Color color = 0; !names_hold_signs_ && color < board_.color_count(); ++color) {
      names_hold_signs_ = has_part(board_.color_name(color), '@');
    }
    return names_hold_signs_;
  }

  /// Just before an `@`, `08` is one colour and not two.
  [[nodiscard]] std::vector<Color> colors_in(std::string_view text) const {
    std::string_view name = text;
    take_run(name, move_separators);
    const std::optional<Color> only = colors_.find(trim(name));
    return only ? std::vector{*only} : read_later_moves(board_, text, taps_.size());
  }

  void add_ending_at(std::string_view text, Position cell) {
    std::vector<Color> colors = colors_in(text);
    if (colors.empty()) {
      refuse(taps_.size() + 1, "has no colour before its @");
    }
    const Color last = colors.back();
    colors.pop_back();
    add_on_start(colors);
    taps_.push_back({cell, last});
  }

  void add_on_start(const std::vector<Color>& colors) {
    for (const Color color : colors) {
      if (needs_cell(board_, taps_.size())) {
        refuse(
            taps_.size() + 1,
            std::string(board_.rules().free ? "needs a cell in the free game"
                                            : "needs a cell, to choose the start") +
                ", as in " + write_moves(board_, {color}) + "@" +
                place_of(board_, has_ids() ? Position{} : Position{3, board_.is_graph() ? 7 : 4}));
      }
      taps_.push_back({board_.rules().best_start ? taps_.front().cell : board_.start(), color});
    }
  }

  const Board& board_;
  const ColorFinder& colors_;
  std::vector<Tap> taps_;
  bool names_hold_signs_ = false;
  /// As far as the search for one has come.
  int first_numeric_id_ = 0;
};

}  // namespace
}  // namespace floodit::detail

namespace floodit {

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
    const auto& colors = detail::ColorFinder::of(board);
    const bool reads_back = !word.empty() && colors.as_written(word) == color &&
                            colors.as_written(printable(word)) == color;
    text += reads_back ? word : colors.symbol(color);
  }
  return text;
}

std::vector<Tap> read_taps(const Board& board, std::string_view text) {
  return detail::TapReader(board).read(text);
}

std::string write_taps(const Board& board, const std::vector<Tap>& taps) {
  std::string text;
  for (std::size_t move = 0; move < taps.size(); ++move) {
    const auto [cell, color] = taps[move];
    text += (move == 0 ? "" : " ") + write_moves(board, {color});
    if (detail::needs_cell(board, move)) {
      text += "@" + detail::place_of(board, cell);
    }
  }
  return text;
}

}  // namespace floodit
