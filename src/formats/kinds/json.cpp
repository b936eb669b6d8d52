// A list of rows, or an object with `grid` or a graph, and options. Any number may follow.
#include <algorithm>
#include <deque>
#include <unordered_map>

#include "board/remark.hpp"
#include "formats/board_builder.hpp"
#include "formats/format.hpp"
#include "formats/kinds/json_writer.hpp"
#include "formats/kinds/literal.hpp"
#include "formats/rows.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

const std::string& scalar(const Literal& value, const std::string& what) {
  if (!value.is_scalar()) {
    throw InputError(value.line, "expected " + what + ", found a list or an object");
  }
  return value.text;
}

int number(const Literal& value, const std::string& what) {
  const auto parsed = to_int(as_whole_number(scalar(value, what)));
  if (!parsed) {
    throw InputError(value.line, "expected " + what + ", found " + in_quotes(value.text));
  }
  return *parsed;
}

const std::vector<Literal>& list(const Literal& value, const char* what) {
  if (value.kind != Literal::list) {
    throw InputError(value.line, std::string("expected a list of ") + what);
  }
  return value.items;
}

const Literal* find_any(const Literal& object, std::initializer_list<std::string_view> keys) {
  const Literal* found = nullptr;
  for (const std::string_view key : keys) {
    found = found == nullptr ? object.find(key) : found;
  }
  return found;
}

void add_cell(BoardBuilder& builder, const Literal& cell) {
  if (cell.is_null()) {
    builder.add_wall(cell.line);
  } else {
    builder.add(trim(scalar(cell, "a colour")), cell.line);
  }
}

/// Returns the number of columns. A row is a list, or a string of characters or words.
std::size_t add_rows(BoardBuilder& builder, const Literal& grid) {
  std::size_t columns = 0;
  for (const Literal& row : list(grid, "rows")) {
    const std::size_t before = builder.cell_count();
    if (row.kind == Literal::string) {
      for (const std::string& cell : RowStyle::of(row.text).split(row.text)) {
        builder.add(cell, row.line);
      }
    } else {
      for (const Literal& cell : list(row, "cells for each row")) {
        add_cell(builder, cell);
      }
    }
    const std::size_t found = builder.cell_count() - before;
    columns = columns == 0 ? std::max<std::size_t>(found, 1) : columns;
    if (found != columns) {
      throw InputError(row.line, "row " + std::to_string(before / columns + 1) + " has " +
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
    for (const Literal& node : list(nodes, "nodes")) {
      const Literal* color =
          node.kind == Literal::object ? find_any(node, {"color", "colour"}) : &node;
      if (color == nullptr) {
        throw InputError(node.line,
                         "node " + std::to_string(builder.cell_count()) + " has no color");
      }
      if (const Literal* id = node.find("id");
          id != nullptr && !by_id_.emplace(scalar(*id, "an id"), builder.cell_count()).second) {
        throw InputError(node.line, "two nodes have the id " + in_quotes(id->text));
      }
      add_cell(builder, *color);
    }
  }

  [[nodiscard]] int find(const Literal& node) const {
    if (by_id_.empty()) {
      return number(node, "a node's number");
    }
    const auto found = by_id_.find(scalar(node, "a node's id"));
    if (found == by_id_.end()) {
      throw InputError(node.line, "no node has the id " + in_quotes(node.text));
    }
    return static_cast<int>(found->second);
  }

  [[nodiscard]] Edge edge(const Literal& value) const {
    if (value.find("source") != nullptr && value.find("target") != nullptr) {
      return {find(*value.find("source")), find(*value.find("target"))};
    }
    if (value.kind != Literal::list || value.items.size() != 2) {
      throw InputError(value.line, "expected an edge: two nodes");
    }
    return {find(value.items[0]), find(value.items[1])};
  }

 private:
  std::unordered_map<std::string, std::size_t> by_id_;
};

Puzzle build(BoardBuilder& builder, std::size_t columns, const Literal& value) {
  Tokens moves;
  if (const Literal* played = value.find("played")) {
    for (const Literal& move : list(*played, "moves")) {
      moves.push_back(scalar(move, "a colour"));
    }
  }
  if (builder.cell_count() == 0) {
    throw InputError(value.line, "the board has no cells");
  }
  Puzzle puzzle = with_moves(builder, columns, moves, value.line);
  if (const Literal* limit = value.find("limit")) {
    puzzle.move_limit = number(*limit, "the move limit");
  }
  if (const Literal* par = value.find("par")) {
    puzzle.known_optimum = number(*par, "the par");
  }
  return puzzle;
}

Puzzle read_graph(BoardBuilder& builder, const Literal& value) {
  const Literal* listed_nodes = find_any(value, {"nodes", "colors"});
  const Literal* listed_edges = find_any(value, {"edges", "links"});
  if (listed_nodes == nullptr || listed_edges == nullptr) {
    throw InputError(value.line, "expected an object with a grid, or with nodes and edges");
  }
  const Nodes nodes(builder, *listed_nodes);
  std::vector<Edge> edges;
  for (const Literal& edge : list(*listed_edges, "edges")) {
    edges.push_back(nodes.edge(edge));
  }
  Puzzle puzzle = build(builder, builder.cell_count(), value);
  std::vector<std::string> names;
  names.reserve(puzzle.board.color_count());
  for (Color color = 0; color < puzzle.board.color_count(); ++color) {
    names.push_back(puzzle.board.color_name(color));
  }
  puzzle.board = Board::graph(puzzle.board.cells(), edges, std::move(names));
  if (const Literal* start = value.find("start")) {
    puzzle.board.set_start({0, nodes.find(*start)});
  }
  return puzzle;
}

void read_layout(const Literal& value, Board& board) {
  if (const Literal* start = value.find("start"); start != nullptr && start->items.size() == 2) {
    board.set_start({number(start->items[0], "the start's row"),
                     number(start->items[1], "the start's column")});
  } else if (start != nullptr) {
    board.set_start(find_start(scalar(*start, "[ROW, COL] or a name as the start"), board.rows(),
                               board.columns()));
  }
  const Literal* neighbors = find_any(value, {"neighbors", "neighbours"});
  const Literal* wrap = value.find("wrap");
  const bool wraps = wrap != nullptr && (wrap->text == "true" || wrap->text == "True");
  if (wrap != nullptr && !wraps && wrap->text != "false" && wrap->text != "False") {
    throw InputError(wrap->line, "expected true or false for wrap");
  }
  board.set_neighbors(
      neighbors == nullptr ? Neighbors::four : neighbors_named(scalar(*neighbors, "4, 8 or hex")),
      wraps);
}

class JsonParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (waiting_.empty()) {
      unparsed_ = true;
      std::optional<Literal> value = reader_.next(lines);
      unparsed_ = false;
      if (!value) {
        return std::nullopt;
      }
      if (is_list_of_boards(*value)) {
        std::move(value->items.begin(), value->items.end(), std::back_inserter(waiting_));
      } else {
        waiting_.push_back(std::move(*value));
      }
    }
    const Literal value = std::move(waiting_.front());
    waiting_.pop_front();
    try {
      return read_board(value);
    } catch (const std::invalid_argument& error) {
      throw Remarked<InputError>(remark_of(error), value.line);
    }
  }

  void recover(Lines& lines) override {
    if (unparsed_) {
      reader_.recover(lines);
    }
  }

 private:
  static bool is_list_of_boards(const Literal& value) {
    if (value.kind != Literal::list || value.items.empty()) {
      return false;
    }
    const Literal& first = value.items[0];
    return first.kind == Literal::object ||
           (!first.items.empty() && first.items[0].kind == Literal::list);
  }

  [[nodiscard]] Puzzle read_board(const Literal& value) const {
    ReadOptions own{.wall = options.wall, .match_case = options.match_case};
    if (const Literal* wall_name = value.find("wall")) {
      own.wall = scalar(*wall_name, "the wall's name");
    }
    BoardBuilder builder(own);
    const Literal* grid = value.kind == Literal::object ? value.find("grid") : &value;
    if (grid == nullptr) {
      return read_graph(builder, value);
    }
    const std::size_t columns = add_rows(builder, *grid);
    Puzzle puzzle = build(builder, columns, value);
    read_layout(value, puzzle.board);
    return puzzle;
  }

  LiteralReader reader_;
  std::deque<Literal> waiting_;
  bool unparsed_ = false;
};

bool is_json_name(std::string_view name) {
  return !name.empty() && trim(name) == name && name.find('\0') == std::string_view::npos;
}

}  // namespace

const Format json_format{"json", make_parser<JsonParser>, write_json_line,
                         oblongs | any_start | walls | any_neighbors | played_moves, is_json_name};

}  // namespace floodit::detail
