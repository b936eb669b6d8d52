#include "formats/kinds/json_game.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/remark.hpp"
#include "base/spelling.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_overflowing.hpp"
#include "formats/kinds/json_palette.hpp"

namespace floodit::detail {
namespace {

/// A move may be a colour that no cell has, unless it is another's label or letter.
std::vector<Remark> declare_moves(BoardBuilder& builder, std::size_t columns, const Tokens& moves,
                                  const JsonPalette& palette, std::size_t line) {
  std::vector<Remark> doubts;
  std::optional<Board> so_far;
  std::unordered_set<std::string_view> seen;
  for (const std::string_view move : moves) {
    if (!seen.insert(move).second || builder.knows(std::string(move))) {
      continue;
    }
    if (!so_far) {
      palette.dress(so_far.emplace(BoardBuilder(builder).build(columns)));
    }
    // A game that numbers its colours may offer more than the board has.
    if (!is_number(as_whole_number(move)) || !is_number(so_far->color_name(0))) {
      // Names that differ in case only are the builder's to judge.
      const std::optional<Color> color = so_far->find_color(move);
      if (color && color_key(so_far->color_name(*color)) != color_key(move)) {
        continue;
      }
      if (!color && doubts.empty()) {
        doubts.push_back(says("the move " + in_quotes(move) +
                              " is a colour of no cell: correct it, or list it in 'palette'"));
      }
    }
    builder.declare(move, line);
  }
  return doubts;
}

}  // namespace

std::string_view without_line_ends(std::string_view text) {
  constexpr std::string_view around = " \t\r\n";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(around)));
  return text.substr(0, text.find_last_not_of(around) + 1);
}

void add_cell(BoardBuilder& builder, const Literal& cell) {
  if (cell.is_null()) {
    builder.add_wall(cell.line());
  } else {
    builder.add(without_line_ends(as_scalar(cell, "a colour")), cell.line());
  }
}

Puzzle build_game(BoardBuilder& builder, std::size_t columns, const Members& members,
                  std::size_t line) {
  Tokens moves;
  for (auto move = members.played ? first_of_list(*members.played, "moves") : std::nullopt; move;
       move = move->next()) {
    moves.push_back(as_scalar(*move, "a colour"));
  }
  if (builder.cell_count() == 0) {
    throw InputError(line, "the board has no cells");
  }
  JsonPalette palette(members);
  palette.declare(builder, line);
  if (overflowing::is_level(members)) {
    overflowing::declare_colors(members, builder);
  }
  std::vector<Remark> doubts = declare_moves(builder, columns, moves, palette, line);
  Puzzle puzzle{.board = builder.build(columns), .line = line, .remarks = std::move(doubts)};
  palette.dress(puzzle.board);
  if (const std::optional<Literal> limit = members.limit ? members.limit : members.max_steps) {
    puzzle.move_limit = as_number(*limit, "the move limit");
  }
  if (members.par) {
    puzzle.known_optimum = as_number(*members.par, "the par");
  }
  if (overflowing::is_level(members)) {
    overflowing::complete(members, puzzle);
  }
  puzzle.played = find_moves(puzzle.board, moves, line);
  return puzzle;
}

void read_played_cells(const Members& members, Puzzle& puzzle,
                       const std::function<Position(const Literal&)>& read_cell) {
  if (!members.played_cells && !puzzle.board.needs_taps()) {
    return;
  }
  std::vector<Tap>& taps = puzzle.played_taps;
  auto cell = members.played_cells ? first_of_list(*members.played_cells, "cells") : std::nullopt;
  for (; cell && taps.size() < puzzle.played.size(); cell = cell->next()) {
    taps.push_back({read_cell(*cell), puzzle.played[taps.size()]});
  }
  if (cell || taps.size() < puzzle.played.size()) {
    throw InputError(puzzle.line, "'played_cells' must have a cell for each move in 'played'");
  }
}

}  // namespace floodit::detail
