// A list of rows, or an object with `grid` or a graph, and options. Any number may follow.
#include <algorithm>

#include "formats/detect/odd_cells.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_game.hpp"
#include "formats/kinds/json_members.hpp"
#include "formats/kinds/json_writer.hpp"
#include "formats/rows.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

/// A row is a list, or a string of characters or words.
void add_json_row(BoardBuilder& builder, const Literal& row) {
  if (!row.is_string()) {
    for (auto cell = first_of_list(row, "cells for each row"); cell; cell = cell->next()) {
      add_cell(builder, *cell);
    }
    return;
  }
  const std::string_view text = without_line_ends(row.text());
  if (text.find_first_of("\r\n") != std::string_view::npos) {
    throw InputError(row.line(), "a row has a line break within it: give each row by itself");
  }
  add_row(builder, RowStyle::of(text), {row.line(), std::string(text)});
}

/// Returns the number of columns.
std::size_t add_rows(BoardBuilder& builder, const Literal& grid) {
  std::size_t columns = 0;
  for (auto row = first_of_list(grid, "rows"); row; row = row->next()) {
    const std::size_t before = builder.cell_count();
    add_json_row(builder, *row);
    const std::size_t found = builder.cell_count() - before;
    // What follows a file's last line ending.
    if (found == 0 && row->is_string() && !row->next()) {
      break;
    }
    columns = columns == 0 ? std::max<std::size_t>(found, 1) : columns;
    if (found != columns) {
      throw InputError(row->line(), "row " + std::to_string(before / columns + 1) + " has " +
                                        counted(found, "cell") + ", expected " +
                                        std::to_string(columns));
    }
  }
  return columns;
}

Position read_played_cell(const Literal& cell) {
  const auto place = cell.pair();
  if (!place) {
    throw InputError(cell.line(), "expected [ROW, COL] as a move's cell");
  }
  return {as_number(place->first, "a move's row"), as_number(place->second, "a move's column")};
}

Puzzle read_grid(JsonGame& game, const Literal& grid) {
  const Members& members = game.members;
  Puzzle puzzle = game.build(add_rows(game.builder, grid));
  Board& board = puzzle.board;
  const bool start_is_rule = game.may_start_by_rule();
  game.apply_rules(board, start_is_rule);
  if (const auto place = members.start ? members.start->pair() : std::nullopt) {
    board.set_start({as_number(place->first, "the start's row"),
                     as_number(place->second, "the start's column")});
  } else if (members.start && !start_is_rule) {
    board.set_start(find_start(as_scalar(*members.start, "[ROW, COL] or a name as the start"),
                               board.rows(), board.columns()));
  }
  const bool wraps = flag_or(members.wrap, "wrap", false);
  board.set_neighbors(members.neighbors
                          ? neighbors_named(as_scalar(*members.neighbors, "4, 8, hex or triangle"))
                          : Neighbors::four,
                      wraps);
  game.read_played_cells(puzzle, read_played_cell);
  if (members.edges && members.edges->first()) {
    puzzle.remarks.push_back(says("a grid's edges are not read: give a grid, or nodes and edges"));
  }
  return puzzle;
}

class JsonParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (!waiting_) {
      unparsed_ = true;
      waiting_ = reader_.next(lines);
      unparsed_ = false;
      in_list_ = waiting_ && is_list_of_boards(*waiting_);
      waiting_ = waiting_ && in_list_ ? waiting_->first() : waiting_;
    }
    if (!waiting_) {
      return std::nullopt;
    }
    const Literal value = *waiting_;
    waiting_ = in_list_ ? value.next() : std::nullopt;
    try {
      return read_board(value);
    } catch (const std::invalid_argument& error) {
      throw Remarked<InputError>(remark_of(error), value.line());
    }
  }

  void recover(Lines& lines) override {
    if (unparsed_) {
      reader_.recover(lines);
    }
  }

 private:
  static bool is_list_of_boards(const Literal& value) {
    const std::optional<Literal> first = value.first_item();
    const std::optional<Literal> inner = first ? first->first() : std::nullopt;
    return (first && first->is_object()) || (inner && inner->is_list());
  }

  [[nodiscard]] Puzzle read_board(const Literal& value) const {
    std::vector<Remark> doubts;
    const Members members(value, options, doubts);
    JsonGame game(members, options, value.line());
    Puzzle puzzle = members.grid ? read_grid(game, *members.grid) : read_graph(game);
    puzzle.remarks.insert(puzzle.remarks.end(), doubts.begin(), doubts.end());
    if (members.target_color) {
      doubt_overflowing(members, options, puzzle);
    }
    if (!waiting_ && !reader_.unread().empty()) {
      puzzle.remarks.push_back(
          says(in_quotes(reader_.unread()) + " follows the board, and is not read: remove it"));
    }
    // Any list of strings in a program would pass for rows.
    if (const auto row = value.first_item(); row && row->is_string()) {
      doubt_cells(puzzle, options, "json");
    }
    // A program passes its own values as "json", and what floodit writes has a start.
    if (options.format == "auto" && !members.start) {
      doubt_slips(puzzle);
    }
    return puzzle;
  }

  LiteralReader reader_;
  /// The next board, if it has been read already.
  std::optional<Literal> waiting_;
  bool in_list_ = false;
  bool unparsed_ = false;
};

/// A list or an object, perhaps in a line of code.
bool announces_json(std::string_view text) {
  const bool is_code = text.find_first_of("[{", text.find_first_of("=(")) != std::string_view::npos;
  return !has_marked_cell(text) && !text.starts_with('#') &&
         (text.starts_with('[') || text.starts_with('{') || text.starts_with("((") || is_code);
}

}  // namespace

const Format json_format{
    .name = "json",
    .make = make_parser<JsonParser>,
    .write = write_json_line,
    .holds = oblongs | any_start | walls | any_neighbors | played_moves | spare_colors | any_rules,
    .can_spell = is_json_name,
    .announces = announces_json,
    .source = Source::checked};

}  // namespace floodit::detail
