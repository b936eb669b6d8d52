#include <floodit/image_files.hpp>

#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

ReadOptions read_options(std::string start, const std::optional<std::string>& neighbors,
                         std::optional<bool> wrap, std::string format, std::string wall_name,
                         std::optional<bool> match_case, std::optional<bool> split_at_blank_rows,
                         std::optional<bool> free, std::string goal) {
  return {.format = std::move(format),
          .start = std::move(start),
          .neighbors = neighbors ? std::optional(neighbors_named(*neighbors)) : std::nullopt,
          .wrap = wrap,
          .wall = std::move(wall_name),
          .match_case = match_case,
          .split_at_blank_rows = split_at_blank_rows,
          .free = free,
          .goal = std::move(goal)};
}

/// Pillow decodes the picture beforehand.
void set_decoded(ReadOptions& options, int width, int height, std::string_view rgba) {
  options.image_decoder = [image = Image{width, height, {rgba.begin(), rgba.end()}}](
                              std::string_view /*bytes*/) { return image; };
}

void set_screenshot(ReadOptions& options, std::optional<int> rows, std::optional<int> columns,
                    std::optional<int> colors, std::optional<std::array<int, 4>> crop) {
  options.screenshot = {rows, columns, colors};
  if (crop) {
    options.screenshot.crop = Rectangle{(*crop)[0], (*crop)[1], (*crop)[2], (*crop)[3]};
  }
}

py::dict to_dict(const Puzzle& puzzle) {
  using py::literals::operator""_a;
  py::list doubts;
  for (const Remark& remark : puzzle.remarks) {
    doubts.append(with_arguments(remark));
  }
  return py::dict("game"_a = Game::of(puzzle), "par"_a = puzzle.known_optimum,
                  "format"_a = puzzle.format, "doubts"_a = doubts);
}

py::list read(std::string_view bytes, const ReadOptions& options) {
  py::list list;
  for (const Puzzle& puzzle : without_gil([&] { return read_boards(bytes, options); })) {
    list.append(to_dict(puzzle));
  }
  return list;
}

py::dict read_one_shape(std::string_view bytes, const ReadOptions& options) {
  return to_dict(without_gil([&] { return read_shape(bytes, options); }));
}

py::tuple decode(std::string_view bytes) {
  const Image image = without_gil([&] { return decode_image(bytes); });
  return py::make_tuple(image.width, image.height,
                        py::bytes(std::string(image.rgba.begin(), image.rgba.end())));
}

py::tuple write(const Game& game, std::optional<int> par, std::string format) {
  const Puzzle puzzle{
      .board = game.position(),
      .known_optimum = par,
      .move_limit = game.move_limit(),
      .played = game.moves(),
      .before_played = game.moves().empty() ? std::nullopt : std::optional(game.opening()),
      .played_taps = game.opening().needs_taps() ? game.taps() : std::vector<Tap>()};
  BoardWriter writer(std::move(format));
  Watch watch{py::none(), py::none()};
  const Options options = watch.attach({});
  const BoardWriter::Written written =
      without_gil([&] { return write_puzzle(writer, puzzle, options); });
  return py::make_tuple(to_text(written.text + writer.finish()), to_texts(written.notes),
                        watch.raised());
}

}  // namespace

void define_formats(py::module_& module) {
  module.attr("max_pixels") = max_pixels;
  py::class_<ReadOptions>(module, "ReadOptions")
      .def(py::init(&read_options), py::arg("start"), py::arg("neighbors"), py::arg("wrap"),
           py::arg("format"), py::arg("wall"), py::arg("match_case"),
           py::arg("split_at_blank_rows"), py::arg("free"), py::arg("goal"))
      .def_readwrite("guess", &ReadOptions::guess)
      .def_readwrite("skip_rows", &ReadOptions::skip_rows)
      .def_readwrite("skip_columns", &ReadOptions::skip_columns)
      .def_readwrite("cells", &ReadOptions::cells)
      .def("set_decoded", set_decoded)
      .def("set_screenshot", set_screenshot);
  module.def("is_image_file", is_image_file);
  module.def("decode_image", decode);
  module.def("read", read);
  module.def("read_shape", read_one_shape);
  module.def("write", write);
}

}  // namespace floodit::python
