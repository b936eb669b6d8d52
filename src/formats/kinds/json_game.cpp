#include "formats/kinds/json_game.hpp"

#include <array>
#include <set>
#include <unordered_set>

#include "base/spelling.hpp"
#include "colors/fills.hpp"
#include "formats/format.hpp"
#include "formats/lay_out.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

// A `targetColor` shows a level of Overflowing Palette. Players store `grid`, whose colours are
// numbered from 1, and `maxSteps`. The editor of XirTelan/overflowing_palette exports `board`,
// numbered from 0, and `turns`.
constexpr const char* overflowing_wall = "-1";
constexpr std::array<std::string_view, 5> grid_labels = {"0", "blue", "red", "yellow", "green"};
constexpr std::array<std::string_view, 8> board_labels = {"red",    "green",  "blue", "yellow",
                                                          "orange", "purple", "pink", "cyan"};

/// Where the file and the options each name a wall, `lay_out_and_play` adds the latter.
std::string wall_in(const Members& members, const ReadOptions& options) {
  if (members.wall && members.wall->text() != ReadOptions().wall) {
    const bool is_none = members.wall->is_list() && !members.wall->first();
    return std::string(is_none ? "" : as_scalar(*members.wall, "the wall's name"));
  }
  return members.target_color ? overflowing_wall : options.wall;
}

struct PaletteEntry {
  std::string_view name;
  std::string_view label = {};
  std::string_view fill = {};
};
using JsonPalette = std::vector<PaletteEntry>;

/// The colours that a board's object offers: names with their `fills`, or the swatches of the npm
/// package. Files use `palette` for other things too, so it counts only if it has every cell's
/// colour.
JsonPalette read_palette(const Members& members, const BoardBuilder& builder) {
  const auto text_of = [](const std::optional<Literal>& value) {
    return value && !value->is_null() ? trim(value->text()) : std::string_view();
  };
  JsonPalette palette;
  std::set<std::string> on_cells;
  std::optional<Literal> fill = members.fills ? members.fills->first_item() : std::nullopt;
  for (auto item = members.palette ? members.palette->first_item() : std::nullopt; item;
       item = item->next()) {
    const PaletteEntry& entry = palette.emplace_back(
        item->is_object() ? PaletteEntry{text_of(item->find("color")), text_of(item->find("label")),
                                         text_of(item->find("fill"))}
                          : PaletteEntry{text_of(item), {}, text_of(fill)});
    if (entry.name.empty() || palette.size() > max_colors) {
      return {};
    }
    if (std::string name(without_leading_zeros(as_whole_number(entry.name))); builder.knows(name)) {
      on_cells.insert(std::move(name));
    }
    fill = fill ? fill->next() : fill;
  }
  return on_cells.size() < builder.color_count() ? JsonPalette() : palette;
}

/// Gives the board the labels, and the fills unless it would be drawn in those anyway.
void dress(Board& board, const JsonPalette& palette) {
  if (all_of(palette,
             [](const PaletteEntry& entry) { return entry.label.empty() && entry.fill.empty(); })) {
    return;
  }
  std::vector<std::string> labels = color_names(board);
  bool labelled = false;
  std::vector<std::optional<Fill>> given(labels.size());
  for (const PaletteEntry& entry : palette) {
    if (const std::optional<Color> color = board.find_color(as_whole_number(entry.name))) {
      labelled = labelled || (!entry.label.empty() && entry.label != labels[*color]);
      labels[*color] = entry.label.empty() ? labels[*color] : std::string(entry.label);
      given[*color] = fill_named(entry.fill);
    }
  }
  if (std::vector<Fill> fills = choose_fills(board, labels, std::move(given));
      fills != choose_fills(board, labels)) {
    board.set_color_fills(std::move(fills));
  }
  if (labelled) {
    board.set_color_labels(std::move(labels));
  }
}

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
      dress(so_far.emplace(BoardBuilder(builder).build(columns)), palette);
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
  take_run(text, around);
  return text.substr(0, text.find_last_not_of(around) + 1);
}

void add_cell(BoardBuilder& builder, const Literal& cell) {
  if (cell.is_null()) {
    builder.add_wall(cell.line());
  } else {
    builder.add(without_line_ends(as_scalar(cell, "a colour")), cell.line());
  }
}

JsonGame::JsonGame(const Members& given, const ReadOptions& options, std::size_t first_line)
    : members(given),
      line(first_line),
      builder(wall_in(given, options), options.match_case),
      rules_{.free = flag_or(given.free, "free", given.target_color.has_value()),
             .best_start = flag_or(given.best_start, "bestStart", false)} {}

Puzzle JsonGame::build(std::size_t columns) {
  Tokens moves;
  for (auto move = members.played ? first_of_list(*members.played, "moves") : std::nullopt; move;
       move = move->next()) {
    moves.push_back(as_scalar(*move, "a colour"));
  }
  if (builder.cell_count() == 0) {
    throw InputError(line, "the board has no cells");
  }
  const JsonPalette palette = read_palette(members, builder);
  for (const PaletteEntry& entry : palette) {
    builder.declare(entry.name, line);
  }
  // Overflowing Palette's goal may be on no cell.
  const std::optional<Literal>& target = members.target_color;
  if (target && !members.board) {
    builder.declare_numbers(1, grid_labels.size() - 1);
  } else if (target && to_number(target->text()).value_or(max_colors) < board_labels.size()) {
    builder.declare(target->text(), target->line());
  }
  std::vector<Remark> doubts = declare_moves(builder, columns, moves, palette, line);
  Puzzle puzzle{.board = builder.build(columns), .line = line, .remarks = std::move(doubts)};
  dress(puzzle.board, palette);
  if (const std::optional<Literal> limit = members.limit ? members.limit : members.max_steps) {
    puzzle.move_limit = as_number(*limit, "the move limit");
  }
  if (members.par) {
    puzzle.known_optimum = as_number(*members.par, "the par");
  }
  if (target && puzzle.board.color_labels().empty()) {
    label_numbers(puzzle.board,
                  members.board ? std::span<const std::string_view>(board_labels) : grid_labels);
  }
  if (target && members.turns && !puzzle.move_limit) {
    puzzle.move_limit = as_number(*members.turns, "the move limit");
  }
  puzzle.played = find_moves(puzzle.board, moves, line);
  return puzzle;
}

bool JsonGame::may_start_by_rule() const {
  const std::string_view start = members.start ? members.start->text() : "";
  return start == best_start_name || (rules_.free && start == "any");
}

void JsonGame::apply_rules(Board& board, bool start_is_rule) const {
  Rules rules = rules_;
  rules.best_start |= start_is_rule && members.start && members.start->text() == best_start_name;
  if (const std::optional<Literal> goal = members.goal ? members.goal : members.target_color) {
    rules.goal = find_goal(board, as_scalar(*goal, "a colour as the goal"));
  }
  board.set_rules(rules);
}

void JsonGame::read_played_cells(Puzzle& puzzle,
                                 const std::function<Position(const Literal&)>& read_cell) const {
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

void doubt_overflowing(const Members& members, const ReadOptions& options, Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const bool is_like_the_game =
      (members.max_steps || members.turns) && !members.start && !board.color_labels().empty();
  if (!is_like_the_game && !members.free && !options.free) {
    puzzle.remarks.push_back(
        question("the key 'targetColor'",
                 {{"the goal of a free game, as in Overflowing Palette", "free", "true"},
                  {"that of a fixed game, which belongs in 'goal'"}}));
  }
  if (!members.board && !members.wall && options.wall == ReadOptions().wall &&
      board.color_name(0) == "0") {
    puzzle.remarks.push_back(
        question("'0', which Overflowing Palette does not have,",
                 {{"a colour", "wall", overflowing_wall}, {"a wall", "wall", "0"}}));
  }
}

}  // namespace floodit::detail
