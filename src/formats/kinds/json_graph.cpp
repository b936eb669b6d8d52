// A graph in JSON.
#include <algorithm>
#include <floodit/json_value.hpp>

#include "formats/format.hpp"
#include "formats/kinds/json_game.hpp"

namespace floodit::detail {
namespace {

/// An id may be a tuple.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than a literal.
std::string id_text(const Literal& id) {
  if (!id.is_list()) {
    const std::string_view text = as_scalar(id, "an id");
    return id.is_string() ? JsonValue::name(text).text() : std::string(text);
  }
  std::string text;
  for (auto part = id.first(); part; part = part->next()) {
    text += (text.empty() ? "" : ",") + id_text(*part);
  }
  return "[" + text + "]";
}

/// Unlike `Literal::find`, this gives a null, which is a wall.
std::optional<Literal> node_color(const Literal& node) {
  std::optional<Literal> color = node.is_object() ? std::nullopt : std::optional(node);
  node.for_each_member([&](std::string_view key, const Literal& value) {
    if ((key == "color" || key == "colour") && (!color || color->is_null())) {
      color = value;
    }
  });
  return color;
}

/// Nodes are colours, or objects with a colour and perhaps an id, as NetworkX writes them.
class Nodes {
 public:
  Nodes(BoardBuilder& builder, const Literal& nodes) {
    std::vector<std::string> ids;
    for (auto node = first_of_list(nodes, "nodes"); node; node = node->next()) {
      const std::size_t number = builder.cell_count();
      const std::optional<Literal> id = node->find("id");
      const std::optional<Literal> color = node_color(*node);
      if (!color) {
        throw InputError(node->line(),
                         "node " + (id ? id_text(*id) : std::to_string(number)) + " has no color");
      }
      // A node with no id, among others that have one, goes by its number.
      while ((id || !ids.empty()) && ids.size() <= number) {
        ids.push_back(id && ids.size() == number ? id_text(*id) : std::to_string(ids.size()));
      }
      add_cell(builder, *color);
    }
    if (!ids.empty()) {
      named_ = Board::graph(std::vector<Color>(ids.size()), {});
      named_->set_node_ids(std::move(ids));
    }
  }

  [[nodiscard]] int find(const Literal& node) const {
    if (!named_) {
      return as_number(node, "a node's number");
    }
    const std::optional<int> found = with_id(node);
    if (!found) {
      throw InputError(node.line(), "no node has the id " +
                                        in_quotes(node.is_list() ? id_text(node) : node.text()));
    }
    return *found;
  }

  [[nodiscard]] std::optional<int> with_id(const Literal& id) const {
    return named_ ? named_->find_node(id_text(id)) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> ids() const {
    return named_ ? named_->node_ids() : std::vector<std::string>();
  }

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
  /// The nodes alone, if they have ids.
  std::optional<Board> named_;
};

bool all_go_both_ways(std::vector<Edge> edges) {
  std::sort(edges.begin(), edges.end());
  return all_of(edges, [&](Edge edge) {
    return std::binary_search(edges.begin(), edges.end(), Edge{edge.second, edge.first});
  });
}

}  // namespace

Puzzle read_graph(JsonGame& game) {
  const Members& members = game.members;
  if (!members.nodes || !members.edges) {
    throw InputError(game.line, "expected an object with a grid, or with nodes and edges");
  }
  const Nodes nodes(game.builder, *members.nodes);
  std::vector<Edge> edges;
  for (auto edge = first_of_list(*members.edges, "edges"); edge; edge = edge->next()) {
    edges.push_back(nodes.edge(*edge));
  }
  Puzzle puzzle = game.build(game.builder.cell_count());
  const Board row = std::move(puzzle.board);
  puzzle.board = Board::graph(row.cells(), edges, color_names(row));
  puzzle.board.set_node_ids(nodes.ids());
  puzzle.board.set_color_labels(row.color_labels());
  puzzle.board.set_color_fills(row.color_fills());
  const bool start_is_rule =
      members.start && game.may_start_by_rule() && !nodes.with_id(*members.start);
  if (members.start && !start_is_rule) {
    puzzle.board.set_start({0, nodes.find(*members.start)});
  }
  game.apply_rules(puzzle.board, start_is_rule);
  game.read_played_cells(puzzle, [&](const Literal& node) {
    return Position{0, nodes.find(node)};
  });
  if (members.directed && as_flag(*members.directed) != false && !all_go_both_ways(edges)) {
    puzzle.remarks.push_back(
        says("the graph is directed, but the game has no direction: each edge floods both ways"));
  }
  if (members.neighbors || (members.wrap && as_flag(*members.wrap) != false)) {
    puzzle.remarks.push_back(
        says("'neighbors' and 'wrap' do not apply to a graph, which has its edges"));
  }
  return puzzle;
}

}  // namespace floodit::detail
