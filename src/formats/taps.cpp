// Moves with their cells: `red@3,4`, or `red@7` or `red@hall` in a graph.
#include <algorithm>
#include <floodit/formats.hpp>

#include "base/node_ids.hpp"
#include "base/remark.hpp"
#include "board/color_finder.hpp"
#include "board/places.hpp"
#include "board/replay.hpp"
#include "formats/moves.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

namespace floodit {
namespace {

using detail::move_blanks;
using detail::move_separators;
using detail::place_of;

bool needs_cell(const Board& board, std::size_t move) {
  return board.rules().free || (board.rules().best_start && move == 0);
}

/// Takes what follows an `@`, which may have blanks and brackets: `3,4` or `(3, 4)`.
std::optional<Position> take_numbered_cell(const Board& board, std::string_view& text) {
  const auto take_mark = [&](std::string_view marks) {
    const std::size_t at = text.find_first_not_of(" \t");
    const bool found = at < text.size() && marks.find(text[at]) != std::string_view::npos;
    text.remove_prefix(found ? at + 1 : 0);
    return found;
  };
  const auto take_number = [&] {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return detail::to_int(digits);
  };
  const bool bracketed = take_mark("([");
  const std::optional<int> row = board.is_graph() ? 0 : take_number();
  const std::optional<int> column =
      board.is_graph() || take_mark(",") ? take_number() : std::nullopt;
  const bool ends = (!bracketed || take_mark(")]")) &&
                    (text.empty() || move_separators.find(text[0]) != std::string_view::npos);
  return row && column && ends ? std::optional(Position{*row, *column}) : std::nullopt;
}

/// Takes the shortest id that a separator follows. One that is typed may hold separators itself.
std::optional<Position> take_node_id(const Board& board, std::string_view& text) {
  constexpr int most_pieces = 16;
  const std::string_view rest = text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
  std::size_t end = std::max<std::size_t>(1, detail::enclosed_id_length(rest));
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
  explicit TapReader(const Board& board) : board_(board), colors_(detail::ColorFinder::of(board)) {}

  /// Reads the words that are just as `write_taps` has them, whatever their colours' names hold.
  /// Returns the rest.
  std::string_view read_as_written(std::string_view text) {
    while (needs_cell(board_, taps_.size())) {
      const std::string_view rest =
          text.substr(std::min(text.size(), text.find_first_not_of(move_blanks)));
      const std::string_view word = rest.substr(0, rest.find_first_of(move_blanks));
      const std::optional<Tap> tap = as_written(word);
      if (!tap) {
        break;
      }
      taps_.push_back(*tap);
      text = rest.substr(word.size());
    }
    return text;
  }

  /// Whether the text was colours alone. Their names may hold an `@`.
  bool read_colors(std::string_view text) {
    if (needs_cell(board_, taps_.size())) {
      return false;
    }
    try {
      add_on_start(detail::read_later_moves(board_, text, taps_.size()));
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
    add_on_start(detail::read_later_moves(board_, text, taps_.size()));
  }

  std::vector<Tap> take() { return std::move(taps_); }

 private:
  [[noreturn]] static void refuse(std::size_t number, const std::string& cause) {
    throw InputError(0, "move " + std::to_string(number) + " " + cause);
  }

  [[noreturn]] void refuse_cell(std::size_t number, std::string_view text) const {
    const std::string found = detail::in_quotes(text.substr(0, text.find_first_of(move_blanks)));
    if (has_ids()) {
      refuse(number,
             "has " + found + ", which is no node of this graph, " + detail::its_nodes(board_));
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
      if (detail::to_number(board_.node_name(first_numeric_id_))) {
        return std::nullopt;
      }
    }
    const std::optional<Position> cell = take_numbered_cell(board_, text);
    // `0,9` is a tuple, and not node 0.
    const bool goes_on = text.size() > 1 && text[0] == ',' && detail::to_int(text.substr(1, 1));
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
      names_hold_signs_ = board_.color_name(color).find('@') != std::string::npos;
    }
    return names_hold_signs_;
  }

  /// Just before an `@`, `08` is one colour and not two.
  [[nodiscard]] std::vector<Color> colors_in(std::string_view text) const {
    const std::size_t first = std::min(text.size(), text.find_first_not_of(move_separators));
    const std::optional<Color> only = colors_.find(detail::trim(text.substr(first)));
    return only ? std::vector{*only} : detail::read_later_moves(board_, text, taps_.size());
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
  const detail::ColorFinder& colors_;
  std::vector<Tap> taps_;
  bool names_hold_signs_ = false;
  /// As far as the search for one has come.
  int first_numeric_id_ = 0;
};

}  // namespace

std::vector<Tap> read_taps(const Board& board, std::string_view text) {
  TapReader reader(board);
  const std::string_view rest = reader.read_as_written(text);
  if (!reader.read_colors(rest)) {
    reader.read_typed(detail::tidied(std::string(rest)));
  } else if (!board.needs_taps()) {
    return reader.take();
  }
  std::vector<Tap> taps = reader.take();
  try {
    static_cast<void>(detail::Replayed(board, taps));
  } catch (const std::invalid_argument& error) {
    throw Remarked<InputError>(remark_of(error), std::size_t{0});
  }
  return taps;
}

std::string write_taps(const Board& board, const std::vector<Tap>& taps) {
  std::string text;
  for (std::size_t move = 0; move < taps.size(); ++move) {
    const auto [cell, color] = taps[move];
    text += (move == 0 ? "" : " ") + write_moves(board, {color});
    if (needs_cell(board, move)) {
      text += "@" + place_of(board, cell);
    }
  }
  return text;
}

}  // namespace floodit
