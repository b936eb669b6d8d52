#include "formats/start.hpp"

#include <algorithm>

#include "base/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {

namespace {

std::optional<Position> cell_named(std::string_view name, int rows, int columns) {
  if (name == "top-left" || name == "top-right" || name == "bottom-left" ||
      name == "bottom-right") {
    return Position{name.starts_with("top") ? 0 : rows - 1,
                    name.ends_with("left") ? 0 : columns - 1};
  }
  if (name == "center" || name == "centre") {
    return Position{rows / 2, columns / 2};
  }
  if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
    const auto row = to_int(trim(name.substr(0, comma)));
    const auto column = to_int(trim(name.substr(comma + 1)));
    if (row && column) {
      return Position{*row, *column};
    }
  }
  return std::nullopt;
}

}  // namespace

Position find_start(std::string_view name, int rows, int columns) {
  if (const std::optional<Position> cell = cell_named(name, rows, columns)) {
    return *cell;
  }
  throw Refusal({{in_quotes(name) + " is not "},
                 mention("a start", "start"),
                 {": use top-left, top-right, bottom-left, "
                  "bottom-right, center, best or ROW,COL"}});
}

Position find_start(std::string_view name, const Board& board) {
  if (!board.is_graph()) {
    return find_start(name, board.rows(), board.columns());
  }
  // The file's ids were tidied as it was read.
  for (const std::string& text : {std::string(name), tidied(std::string(name))}) {
    if (const std::optional<int> node = board.find_node(text)) {
      return {0, *node};
    }
  }
  // A graph is also one row of cells, but among tuples `0,2` can only be meant for an id.
  const std::vector<std::string>& ids = board.node_ids();
  const bool has_tuples = any_of(ids, [](const std::string& id) { return id[0] == '['; });
  const std::optional<Position> cell = cell_named(name, 1, board.columns());
  if (cell && !has_tuples && cell->row == 0 && cell->column < board.columns()) {
    return *cell;
  }
  throw Refusal({mention("the start", "start"),
                 {" " + in_quotes(name) + " is no node of this graph, " + its_nodes(board)}});
}

std::string its_nodes(const Board& graph) {
  constexpr int most_listed = 8;
  if (graph.node_ids().empty()) {
    return "whose nodes are 0 to " + std::to_string(graph.columns() - 1);
  }
  std::string text = "whose nodes are ";
  for (int node = 0; node < std::min(graph.columns(), most_listed); ++node) {
    text += (node == 0 ? "" : ", ") + graph.node_name(node);
  }
  return text + (graph.columns() > most_listed ? " and more" : "");
}

}  // namespace floodit::detail
