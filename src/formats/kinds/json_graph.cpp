#include "formats/kinds/json_graph.hpp"

#include <unordered_map>

#include "board/remark.hpp"
#include "formats/format.hpp"
#include "formats/json_text.hpp"
#include "formats/kinds/json_game.hpp"

namespace floodit::detail {
namespace {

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

}  // namespace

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

}  // namespace floodit::detail
