#pragma once

#include <functional>

#include "formats/board_builder.hpp"
#include "formats/kinds/json_members.hpp"

// What a grid and a graph in JSON have in common.
namespace floodit::detail {

/// Or blanks. A program that splits a file into rows or cells often leaves them.
std::string_view without_line_ends(std::string_view text);

void add_cell(BoardBuilder& builder, const Literal& cell);

/// The game in a board's object. Its cells go into `builder`, and the rest is read around them.
class JsonGame {
 public:
  JsonGame(const Members& given, const ReadOptions& options, std::size_t first_line);

  /// The builder's cells with their palette, limit, par and moves played.
  Puzzle build(std::size_t columns);
  /// Whether `start` could be a rule, and not a cell.
  [[nodiscard]] bool may_start_by_rule() const;
  /// Requires that the board has its labels.
  void apply_rules(Board& board, bool start_is_rule) const;
  /// Gives the moves played their cells. Requires that the board has its rules.
  void read_played_cells(Puzzle& puzzle,
                         const std::function<Position(const Literal&)>& read_cell) const;

  const Members& members;
  std::size_t line;
  BoardBuilder builder;

 private:
  Rules rules_;
};

/// An object with nodes and edges.
Puzzle read_graph(JsonGame& game);

/// Doubts whatever Overflowing Palette would not have in its level, unless the options settle it.
void doubt_overflowing(const Members& members, const ReadOptions& options, Puzzle& puzzle);

}  // namespace floodit::detail
