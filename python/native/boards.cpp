#include <numeric>

#include "module.hpp"

namespace floodit::python {
namespace {

Board make_board(const Arguments& parts) {
  auto cells = argument<std::vector<Color>>(parts, "cells");
  auto names = argument<std::vector<std::string>>(parts, "names");
  const auto edges = argument<std::optional<std::vector<Edge>>>(parts, "edges");
  Board board = edges ? Board::graph(std::move(cells), *edges, std::move(names))
                      : Board(argument<int>(parts, "rows"), argument<int>(parts, "columns"),
                              std::move(cells), std::move(names));
  if (edges) {
    board.set_node_ids(argument<std::vector<std::string>>(parts, "ids"));
  } else {
    board.set_neighbors(neighbors_named(argument<std::string>(parts, "neighbors", "4")),
                        argument<bool>(parts, "wrap"));
  }
  board.set_color_labels(argument<std::vector<std::string>>(parts, "labels"));
  board.set_color_fills(argument<std::vector<std::uint32_t>>(parts, "fills"));
  board.set_start(argument<Position>(parts, "start"));
  board.set_rules({argument<bool>(parts, "free"), argument<std::optional<Color>>(parts, "goal"),
                   argument<bool>(parts, "best_start")});
  return board;
}

py::dict layout(const Board& board) {
  py::dict parts;
  parts["rows"] = board.rows();
  parts["columns"] = board.columns();
  parts["start"] = board.start();
  parts["neighbors"] = to_string(board.neighbors());
  parts["wrap"] = board.wraps();
  parts["free"] = board.rules().free;
  parts["goal"] = board.rules().goal;
  parts["best_start"] = board.rules().best_start;
  return parts;
}

/// In JSON, so that they are spelled as results spell them.
std::string names_json(const Board& board) {
  std::vector<Color> colors(board.color_count());
  std::iota(colors.begin(), colors.end(), Color{0});
  return colors_json(board, colors).text();
}

py::list labels(const Board& board) { return to_texts(board.color_labels()); }

std::vector<Color> row_cells(const Board& board, int row) {
  std::vector<Color> cells;
  cells.reserve(static_cast<std::size_t>(board.columns()));
  for (int column = 0; column < board.columns(); ++column) {
    cells.push_back(board.at({row, column}));
  }
  return cells;
}

Board laid_out(Board board, const Arguments& given) {
  if (const auto goal = argument<std::optional<Color>>(given, "goal_number")) {
    board.set_rules({board.rules().free, goal, board.rules().best_start});
  }
  const ReadOptions options = read_options(given);
  without_gil([&] { lay_out(board, options); });
  return board;
}

Game after(Game game, const std::vector<Tap>& taps) {
  without_gil([&] { game.tap(taps); });
  return game;
}

Game make_game(Board opening, const std::vector<Tap>& taps, std::optional<int> limit) {
  return after(Game(std::move(opening), {}, limit), taps);
}

}  // namespace

void define_boards(py::module_& module) {
  module.attr("wall") = wall;
  module.attr("max_cells") = max_cells;
  // Nothing here changes a board or a game, so searches may read one without the GIL.
  py::class_<Board>(module, "Board")
      .def(py::init(&make_board))
      .def_property_readonly("layout", layout)
      .def_property_readonly("cells", &Board::cells)
      .def_property_readonly("names_json", names_json)
      .def_property_readonly("labels", labels)
      .def_property_readonly("fills", &Board::color_fills)
      .def_property_readonly("edges", &Board::edges)
      .def_property_readonly("ids", &Board::node_ids)
      .def_property_readonly("needs_taps", &Board::needs_taps)
      .def_property_readonly("is_graph", &Board::is_graph)
      .def("row", row_cells)
      .def("find_color", &Board::find_color)
      .def("read_taps", read_taps)
      .def("laid_out", laid_out);
  py::class_<Game>(module, "Game")
      .def(py::init(&make_game))
      .def_property_readonly("opening", &Game::opening)
      .def_property_readonly("position", &Game::position)
      .def_property_readonly("taps", &Game::taps)
      .def_property_readonly("limit", &Game::move_limit)
      .def_property_readonly("cells_left", &Game::cells_left)
      .def_property_readonly("flooded", &Game::flooded)
      .def_property_readonly("solved", &Game::solved)
      .def("after", after);
}

}  // namespace floodit::python
