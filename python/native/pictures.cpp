#include <floodit/image_files.hpp>

#include "module.hpp"

namespace floodit::python {
namespace {

/// `kind` is "svg", "png" or "gif".
py::bytes draw(const Game& game, std::string_view kind, const Arguments& given) {
  const RenderOptions options{.view = view_named(argument<std::string>(given, "view")),
                              .title = argument<std::string>(given, "title"),
                              .symbols = argument<bool>(given, "symbols"),
                              .cell_size = argument<int>(given, "cell_size"),
                              .color_labels = game.position().color_labels(),
                              .taps = argument<std::vector<Tap>>(given, "taps"),
                              .move_limit = game.move_limit(),
                              .moves_played = game.taps().size(),
                              .lower_bound = argument<std::optional<int>>(given, "lower_bound")};
  const auto raster = kind == "png" ? render_png : render_gif;
  const auto render = kind == "svg" ? render_svg : raster;
  return without_gil([&] { return render(game.position(), options); });
}

}  // namespace

void define_pictures(py::module_& module) { module.def("draw", draw); }

}  // namespace floodit::python
