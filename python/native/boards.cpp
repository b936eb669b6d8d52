#include "module.hpp"

namespace floodit::python {
namespace {

py::list names(const Board& board) {
  py::list list;
  for (Color color = 0; color < board.color_count(); ++color) {
    list.append(to_text(board.color_name(color)));
  }
  return list;
}

std::optional<std::vector<Edge>> edges(const Board& board) {
  return board.is_graph() ? std::optional(board.edges()) : std::nullopt;
}

Board graph(std::vector<Color> nodes, const std::vector<Edge>& pairs,
            std::vector<std::string> color_names, std::vector<std::string> ids) {
  Board board = Board::graph(std::move(nodes), pairs, std::move(color_names));
  board.set_node_ids(std::move(ids));
  return board;
}

std::vector<Color> row_cells(const Board& board, int row) {
  std::vector<Color> cells;
  cells.reserve(static_cast<std::size_t>(board.columns()));
  for (int column = 0; column < board.columns(); ++column) {
    cells.push_back(board.at({row, column}));
  }
  return cells;
}

std::string_view neighbors_name(const Board& board) { return to_string(board.neighbors()); }

Game after(Game game, const std::vector<Tap>& taps) {
  game.tap(taps);
  return game;
}

Game limited(const Game& game, int limit) {
  return after(Game(game.opening(), {}, limit), game.taps());
}

Board dressed(Board board, std::vector<std::string> labels, std::vector<std::uint32_t> fills) {
  board.set_color_labels(std::move(labels));
  board.set_color_fills(std::move(fills));
  return board;
}

Board ruled(Board board, bool free, std::optional<Color> goal, bool best_start) {
  board.set_rules({free, goal, best_start});
  return board;
}

Board laid_out(Board board, const ReadOptions& options) {
  lay_out(board, options);
  return board;
}

}  // namespace

void define_boards(py::module_& module) {
  using Released = py::call_guard<ReleasedGil>;
  module.attr("wall") = wall;
  module.attr("max_cells") = max_cells;
  // Nothing here changes a board or a game, so searches may read one without the GIL.
  py::class_<Board>(module, "Board")
      .def(py::init<int, int, std::vector<Color>, std::vector<std::string>>())
      .def_static("graph", graph)
      .def_property_readonly("rows", &Board::rows)
      .def_property_readonly("columns", &Board::columns)
      .def_property_readonly("cells", &Board::cells)
      .def_property_readonly("names", names)
      .def_property_readonly("labels",
                             [](const Board& board) { return to_texts(board.color_labels()); })
      .def_property_readonly("fills", &Board::color_fills)
      .def_property_readonly("edges", edges)
      .def_property_readonly("ids", &Board::node_ids)
      .def_property_readonly("start", &Board::start)
      .def_property_readonly("neighbors", neighbors_name)
      .def_property_readonly("wrap", &Board::wraps)
      .def_property_readonly("free", [](const Board& board) { return board.rules().free; })
      .def_property_readonly("goal", [](const Board& board) { return board.rules().goal; })
      .def_property_readonly("best_start",
                             [](const Board& board) { return board.rules().best_start; })
      .def_property_readonly("needs_taps", &Board::needs_taps)
      .def_property_readonly("is_graph", &Board::is_graph)
      .def("row", row_cells)
      .def("find_color", &Board::find_color)
      .def("read_taps", read_taps)
      .def("dressed", dressed)
      .def("ruled", ruled)
      .def("laid_out", laid_out, Released());
  py::class_<Game>(module, "Game")
      .def(py::init([](Board opening, std::optional<int> limit) {
             return Game(std::move(opening), {}, limit);
           }),
           py::arg("opening"), py::arg("limit") = std::nullopt)
      .def_property_readonly("opening", &Game::opening)
      .def_property_readonly("position", &Game::position)
      .def_property_readonly("taps", &Game::taps)
      .def_property_readonly("limit", &Game::move_limit)
      .def_property_readonly("cells_left", &Game::cells_left)
      .def_property_readonly("flooded", &Game::flooded)
      .def_property_readonly("solved", &Game::solved)
      .def("limit_in_reach", &Game::limit_in_reach)
      .def("limited", limited, Released())
      .def("after", after, Released());
}

}  // namespace floodit::python
