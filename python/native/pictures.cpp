#include <floodit/image_files.hpp>

#include "module.hpp"

namespace floodit::python {
namespace {

RenderOptions render_options(const Game& game, std::string_view view, std::vector<Tap> taps,
                             std::string title, bool symbols, int cell_size) {
  return {.view = view_named(view),
          .title = std::move(title),
          .symbols = symbols,
          .cell_size = cell_size,
          .color_labels = game.position().color_labels(),
          .taps = std::move(taps),
          .move_limit = game.move_limit(),
          .moves_played = game.moves().size()};
}

py::str svg(const Board& board, const RenderOptions& options) {
  return to_text(without_gil([&] { return render_svg(board, options); }));
}

py::bytes png(const Board& board, const RenderOptions& options) {
  return without_gil([&] { return render_png(board, options); });
}

py::bytes gif(const Board& board, const RenderOptions& options) {
  return without_gil([&] { return render_gif(board, options); });
}

}  // namespace

void define_pictures(py::module_& module) {
  py::class_<RenderOptions>(module, "RenderOptions").def(py::init(&render_options));
  module.def("svg", svg);
  module.def("png", png);
  module.def("gif", gif);
}

}  // namespace floodit::python
