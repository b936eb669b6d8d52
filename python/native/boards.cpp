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
  if (!board.is_graph()) {
    return std::nullopt;
  }
  std::vector<Edge> found;
  for (std::size_t node = 0; node < board.cells().size(); ++node) {
    for (const std::size_t other : board.links(node)) {
      if (node < other) {
        found.emplace_back(node, other);
      }
    }
  }
  return found;
}

std::string_view neighbors_name(const Board& board) {
  if (board.neighbors() == Neighbors::hex) {
    return "hex";
  }
  return board.neighbors() == Neighbors::four ? "4" : "8";
}

View view_named(std::string_view name) {
  if (name == "board") {
    return View::board;
  }
  if (name != "sheet" && name != "animation") {
    throw std::invalid_argument("view must be 'board', 'sheet' or 'animation'");
  }
  return name == "sheet" ? View::sheet : View::animation;
}

py::str svg(const Board& board, std::string_view view, std::vector<Color> moves, std::string title,
            bool symbols, int cell_size, std::vector<std::string> labels) {
  const RenderOptions options{view_named(view), std::move(moves), std::move(title),
                              symbols,          cell_size,        std::move(labels)};
  return to_text(without_gil([&] { return render_svg(board, options); }));
}

Board laid_out(Board board, const ReadOptions& options) {
  lay_out(board, options);
  return board;
}

}  // namespace

void define_boards(py::module_& module) {
  using Released = py::call_guard<py::gil_scoped_release>;
  module.attr("wall") = wall;
  module.attr("max_cells") = max_cells;
  // Nothing here changes a board, so searches may read one without the GIL.
  py::class_<Board>(module, "Board")
      .def(py::init<int, int, std::vector<Color>, std::vector<std::string>>())
      .def_static("graph", &Board::graph)
      .def_property_readonly("rows", &Board::rows)
      .def_property_readonly("columns", &Board::columns)
      .def_property_readonly("cells", &Board::cells)
      .def_property_readonly("names", names)
      .def_property_readonly("edges", edges)
      .def_property_readonly(
          "start",
          [](const Board& board) { return std::pair(board.start().row, board.start().column); })
      .def_property_readonly("neighbors", neighbors_name)
      .def_property_readonly("wrap", &Board::wraps)
      .def("find_color", &Board::find_color)
      .def("read_moves", read_moves)
      .def("laid_out", laid_out, Released())
      .def("play", play, Released())
      .def(
          "cells_left",
          [](const Board& board, const std::vector<Color>& moves) {
            return verify(board, moves).cells_left;
          },
          Released())
      .def("svg", svg);
}

}  // namespace floodit::python
