#pragma once

#include <array>
#include <floodit/formats.hpp>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/text.hpp"

namespace floodit::detail {

struct Size {
  std::size_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] std::size_t cells() const { return rows * columns; }
  /// Whether rows as long as it is high would be another board.
  [[nodiscard]] bool can_turn() const { return rows != columns && rows > 1 && columns > 1; }
  /// "3 rows of 4".
  [[nodiscard]] std::string text() const {
    return counted(rows, "row") + " of " + std::to_string(columns);
  }
};

inline Size size_of(const Board& board) {
  return {static_cast<std::size_t>(board.rows()), static_cast<std::size_t>(board.columns())};
}

/// Checks a declared size, before anything is allocated for it. Throws `InputError`.
Size read_size(std::string_view rows, std::string_view columns, std::size_t line);

/// For a board that has only `found` of its rows or cells.
InputError ends_early(std::size_t line, std::size_t found, std::size_t count, const char* noun);

/// For cells that are written in rows as long as their `size` is high. `can_skip` says
/// whether they would be read as written if the first line were skipped.
Remark doubt_swapped_sides(Size size, bool can_skip);

/// Collects cells by their colours' names. Throws `InputError` past the limits.
class BoardBuilder {
 public:
  BoardBuilder(std::string wall_name, std::optional<bool> match_case);
  explicit BoardBuilder(const ReadOptions& options)
      : BoardBuilder(options.wall, options.match_case) {}

  void add(std::string_view name, std::size_t line);
  void add_wall(std::size_t line) { add_cell(wall, line); }
  /// Requires `columns` cells.
  void add_row(const Tokens& names, std::size_t columns, std::size_t line);
  /// Requires a digit for each cell.
  void add_digits(std::string_view digits, Size size, std::size_t line);
  /// Names a colour that may be on no cell.
  void declare(std::string_view name, std::size_t line) { look_up(name, line); }

  /// Names the colours `first`, `first + 1` and so on, unless a cell has another.
  void declare_numbers(std::size_t first, std::size_t count);
  /// Makes that cell the start. Throws if another is already.
  void mark_start(std::size_t cell, std::size_t line);

  [[nodiscard]] bool knows(const std::string& name) const { return by_name_.contains(name); }
  [[nodiscard]] bool has_start() const { return start_.has_value(); }
  [[nodiscard]] std::size_t cell_count() const { return cells_.size(); }
  [[nodiscard]] std::size_t color_count() const { return spellings_.size(); }

  /// Merges the spellings of each colour under the commonest. Numbers the colours in the order
  /// of their names, so that boards of one game agree.
  Board build(std::size_t columns);

 private:
  struct Spelling {
    std::string text;
    std::size_t first_line;
    std::string key = {};
    std::size_t cells = 0;
  };

  void add_cell(Color spelling, std::size_t line);
  Color look_up(std::string_view name, std::size_t line);
  [[nodiscard]] bool is_same_color(const Spelling& first, const Spelling& second) const;

  std::string wall_name_;
  std::optional<bool> match_case_;
  std::vector<Color> cells_;
  std::vector<Spelling> spellings_;
  std::unordered_map<std::string, Color> by_name_;
  std::size_t last_line_ = 0;
  std::optional<std::size_t> start_;
  /// A short cut for names of one byte.
  std::array<Color, 256> by_byte_{};
};

/// Throws `InputError` for a move that is none of the board's colours.
std::vector<Color> find_moves(const Board& board, const Tokens& moves, std::size_t line);

/// Labels colours that are named by number as a game does, if it has a label for each.
void label_numbers(Board& board, std::span<const std::string_view> labels);

}  // namespace floodit::detail
