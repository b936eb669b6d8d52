// A list of rows, or an object with `grid` or a graph, and options. Any number may follow.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "board/color_name.hpp"
#include "board/remark.hpp"
#include "formats/board_builder.hpp"
#include "formats/detect/plausible.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_members.hpp"
#include "formats/kinds/json_overflowing.hpp"
#include "formats/kinds/json_palette.hpp"
#include "formats/kinds/json_rules.hpp"
#include "formats/kinds/json_writer.hpp"
#include "formats/rows.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

void add_cell(BoardBuilder& builder, const Literal& cell) {
  if (cell.is_null()) {
    builder.add_wall(cell.line());
  } else {
    builder.add(trim(as_scalar(cell, "a colour")), cell.line());
  }
}

/// A row is a list, or a string of characters or words.
void add_row(BoardBuilder& builder, const Literal& row) {
  if (!row.is_string()) {
    for (auto cell = first_of_list(row, "cells for each row"); cell; cell = cell->next()) {
      add_cell(builder, *cell);
    }
    return;
  }
  const RowStyle style = RowStyle::of(row.text());
  if (const std::optional<std::size_t> marked = style.marked_cell(row.text())) {
    builder.mark_start(builder.cell_count() + *marked, row.line());
  }
  for (const std::string& cell : style.split(row.text())) {
    builder.add(cell, row.line());
  }
}

/// Returns the number of columns.
std::size_t add_rows(BoardBuilder& builder, const Literal& grid) {
  std::size_t columns = 0;
  for (auto row = first_of_list(grid, "rows"); row; row = row->next()) {
    const std::size_t before = builder.cell_count();
    add_row(builder, *row);
    const std::size_t found = builder.cell_count() - before;
    columns = columns == 0 ? std::max<std::size_t>(found, 1) : columns;
    if (found != columns) {
      throw InputError(row->line(), "row " + std::to_string(before / columns + 1) + " has " +
                                        counted(found, "cell") + ", expected " +
                                        std::to_string(columns));
    }
  }
  return columns;
}

/// Nodes are colours, or objects with a colour and perhaps an id, as NetworkX writes them.
class Nodes {
 public:
  Nodes(BoardBuilder& builder, const Literal& nodes) {
    for (auto node = first_of_list(nodes, "nodes"); node; node = node->next()) {
      std::optional<Literal> color = node->is_object() ? node->find("color") : node;
      color = color ? color : node->find("colour");
      if (!color) {
        throw InputError(node->line(),
                         "node " + std::to_string(builder.cell_count()) + " has no color");
      }
      if (const auto id = node->find("id");
          id && !by_id_.emplace(id_text(*id), builder.cell_count()).second) {
        throw InputError(node->line(), "two nodes have the id " + in_quotes(id_text(*id)));
      }
      add_cell(builder, *color);
    }
  }

  [[nodiscard]] int find(const Literal& node) const {
    if (by_id_.empty()) {
      return as_number(node, "a node's number");
    }
    const auto found = by_id_.find(id_text(node));
    if (found == by_id_.end()) {
      throw InputError(node.line(), "no node has the id " + in_quotes(id_text(node)));
    }
    return static_cast<int>(found->second);
  }

  [[nodiscard]] bool has_id(const Literal& id) const { return by_id_.contains(id_text(id)); }

  [[nodiscard]] Edge edge(const Literal& value) const {
    const std::optional<Literal> source = value.find("source");
    if (const std::optional<Literal> target = value.find("target"); source && target) {
      return {find(*source), find(*target)};
    }
    const auto ends = value.pair();
    if (!ends) {
      throw InputError(value.line(), "expected an edge: two nodes");
    }
    return {find(ends->first), find(ends->second)};
  }

 private:
  /// An id may be a tuple.
  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a literal.
  static std::string id_text(const Literal& id) {
    if (!id.is_list()) {
      return std::string(as_scalar(id, "an id"));
    }
    std::string text;
    for (auto part = id.first(); part; part = part->next()) {
      text += text.empty() ? "" : ", ";
      text += part->is_string() ? json_string(part->text()) : id_text(*part);
    }
    return "(" + text + ")";
  }

  std::unordered_map<std::string, std::size_t> by_id_;
};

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
    if (!is_number(as_whole_number(move))) {
      if (!so_far) {
        palette.dress(so_far.emplace(BoardBuilder(builder).build(columns)));
      }
      // Names that differ in case only are the builder's to judge.
      const std::optional<Color> color = so_far->find_color(move);
      if (color && color_key(so_far->color_name(*color)) != color_key(move)) {
        continue;
      }
      if (!color && doubts.empty()) {
        doubts.push_back(says("the move " + in_quotes(move) + " is a colour of no cell"));
      }
    }
    builder.declare(move, line);
  }
  return doubts;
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
    overflowing::declare_colors(builder);
  }
  std::vector<Remark> doubts = declare_moves(builder, columns, moves, palette, line);
  Puzzle puzzle{.board = builder.build(columns), .line = line, .remarks = std::move(doubts)};
  palette.dress(puzzle.board);
  if (members.limit) {
    puzzle.move_limit = as_number(*members.limit, "the move limit");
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

/// Gives the moves played their cells. Requires that the board has its rules.
template <class ReadCell>
void read_played_cells(const Members& members, Puzzle& puzzle, ReadCell read_cell) {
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

Puzzle read_graph(BoardBuilder& builder, const Members& members, const JsonRules& rules,
                  std::size_t line) {
  if (!members.nodes || !members.edges) {
    throw InputError(line, "expected an object with a grid, or with nodes and edges");
  }
  const Nodes nodes(builder, *members.nodes);
  std::vector<Edge> edges;
  for (auto edge = first_of_list(*members.edges, "edges"); edge; edge = edge->next()) {
    edges.push_back(nodes.edge(*edge));
  }
  Puzzle puzzle = build_game(builder, builder.cell_count(), members, line);
  const Board row = std::move(puzzle.board);
  puzzle.board = Board::graph(row.cells(), edges, color_names(row));
  puzzle.board.set_color_labels(row.color_labels());
  puzzle.board.set_color_fills(row.color_fills());
  const bool start_is_rule =
      members.start && rules.is_rule(*members.start) && !nodes.has_id(*members.start);
  if (members.start && !start_is_rule) {
    puzzle.board.set_start({0, nodes.find(*members.start)});
  }
  rules.apply(puzzle.board, start_is_rule);
  read_played_cells(members, puzzle, [&](const Literal& node) {
    return Position{0, nodes.find(node)};
  });
  if (members.directed && as_flag(*members.directed) != false) {
    puzzle.remarks.push_back(
        says("the graph is directed, but direction was ignored: each edge floods both ways"));
  }
  if (members.neighbors || (members.wrap && as_flag(*members.wrap) != false)) {
    puzzle.remarks.push_back(says("'neighbors' and 'wrap' were ignored, as a graph has its edges"));
  }
  return puzzle;
}

Position read_played_cell(const Literal& cell) {
  const auto place = cell.pair();
  if (!place) {
    throw InputError(cell.line(), "expected [ROW, COL] as a move's cell");
  }
  return {as_number(place->first, "a move's row"), as_number(place->second, "a move's column")};
}

void read_layout(const Members& members, const JsonRules& rules, Board& board) {
  const bool start_is_rule = members.start && rules.is_rule(*members.start);
  rules.apply(board, start_is_rule);
  if (const auto place = members.start ? members.start->pair() : std::nullopt) {
    board.set_start({as_number(place->first, "the start's row"),
                     as_number(place->second, "the start's column")});
  } else if (members.start && !start_is_rule) {
    board.set_start(find_start(as_scalar(*members.start, "[ROW, COL] or a name as the start"),
                               board.rows(), board.columns()));
  }
  if (members.wrap && !as_flag(*members.wrap)) {
    throw InputError(members.wrap->line(), "expected true or false for wrap");
  }
  board.set_neighbors(members.neighbors
                          ? neighbors_named(as_scalar(*members.neighbors, "4, 8, hex or triangle"))
                          : Neighbors::four,
                      members.wrap && as_flag(*members.wrap) == true);
}

Puzzle read_grid(BoardBuilder& builder, const Literal& grid, const Members& members,
                 const JsonRules& rules, std::size_t line) {
  const std::size_t columns = add_rows(builder, grid);
  Puzzle puzzle = build_game(builder, columns, members, line);
  read_layout(members, rules, puzzle.board);
  read_played_cells(members, puzzle, read_played_cell);
  if (members.nodes && members.edges) {
    puzzle.remarks.push_back(says("the nodes and edges were ignored, as there is a grid"));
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
    const std::optional<Literal> first = value.is_list() ? value.first() : std::nullopt;
    const std::optional<Literal> inner = first ? first->first() : std::nullopt;
    return (first && first->is_object()) || (inner && inner->is_list());
  }

  [[nodiscard]] Puzzle read_board(const Literal& value) const {
    std::vector<Remark> doubts;
    const Members members(value, doubts);
    ReadOptions own{.wall = options.wall, .match_case = options.match_case};
    if (members.wall) {
      const bool is_none = members.wall->is_list() && !members.wall->first();
      own.wall = is_none ? "" : as_scalar(*members.wall, "the wall's name");
    } else if (overflowing::is_level(members)) {
      own.wall = overflowing::wall_name;
    }
    const JsonRules rules(members);
    BoardBuilder builder(own);
    Puzzle puzzle = members.grid ? read_grid(builder, *members.grid, members, rules, value.line())
                                 : read_graph(builder, members, rules, value.line());
    puzzle.remarks.insert(puzzle.remarks.end(), doubts.begin(), doubts.end());
    if (!waiting_ && !reader_.unread().empty()) {
      puzzle.remarks.push_back(
          says(in_quotes(reader_.unread()) + " follows the board, and was not read"));
    }
    // Any list of strings in a program would pass for rows.
    if (const auto row = value.is_list() ? value.first() : std::nullopt; row && row->is_string()) {
      judge_guess(puzzle, options, "json");
    }
    return puzzle;
  }

  LiteralReader reader_;
  /// The next board, if it has been read already.
  std::optional<Literal> waiting_;
  bool in_list_ = false;
  bool unparsed_ = false;
};

}  // namespace

const Format json_format{
    "json", make_parser<JsonParser>, write_json_line,
    oblongs | any_start | walls | any_neighbors | played_moves | spare_colors | any_rules,
    is_json_name};

}  // namespace floodit::detail
