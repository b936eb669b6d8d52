#include <floodit/image_files.hpp>

#include "module.hpp"
#include "watch.hpp"

namespace floodit::python {
namespace {

/// With `as_shape`, the one board that `read_shape` finds.
py::list read(std::string_view bytes, const Arguments& given) {
  const ReadOptions options = read_options(given);
  const auto as_shape = argument<bool>(given, "as_shape");
  const std::vector<Puzzle> puzzles = without_gil([&] {
    return as_shape ? std::vector{read_shape(bytes, options)} : read_boards(bytes, options);
  });
  py::list found;
  for (const Puzzle& puzzle : puzzles) {
    py::list doubts;
    for (const Remark& remark : puzzle.remarks) {
      doubts.append(with_arguments(remark));
    }
    found.append(py::make_tuple(Game::of(puzzle), puzzle.known_optimum, puzzle.format, doubts));
  }
  return found;
}

py::tuple write(const Game& game, std::optional<int> par, std::string format) {
  Puzzle puzzle{.board = game.position(), .known_optimum = par};
  game.save_to(puzzle);
  BoardWriter writer(std::move(format));
  Watch watch;
  const BoardWriter::Written written =
      without_gil([&] { return write_puzzle(writer, puzzle, watch.options()); });
  return py::make_tuple(to_text(written.text + writer.finish()), to_texts(written.notes),
                        watch.raised());
}

}  // namespace

ReadOptions read_options(const Arguments& given) {
  using Number = std::optional<int>;
  using Flag = std::optional<bool>;
  ReadOptions options{
      .format = argument<std::string>(given, "format", "auto"),
      .start = argument<std::string>(given, "start"),
      .wrap = argument<Flag>(given, "wrap"),
      .wall = argument<std::string>(given, "wall"),
      .match_case = argument<Flag>(given, "match_case"),
      .split_at_blank_rows = argument<Flag>(given, "split_at_blank_rows"),
      .image_decoder = decode_image,
      .screenshot = {argument<Number>(given, "rows"), argument<Number>(given, "columns"),
                     argument<Number>(given, "colors")},
      .free = argument<Flag>(given, "free"),
      .goal = argument<std::string>(given, "goal"),
      .guess = argument<bool>(given, "guess"),
      .skip_rows = argument<Number>(given, "skip_rows"),
      .skip_columns = argument<Number>(given, "skip_columns"),
      .cells = argument<std::string>(given, "cells")};
  if (const auto name = argument<std::optional<std::string>>(given, "neighbors")) {
    options.neighbors = neighbors_named(*name);
  }
  if (const auto crop = argument<std::optional<std::array<int, 4>>>(given, "crop")) {
    options.screenshot.crop = Rectangle{(*crop)[0], (*crop)[1], (*crop)[2], (*crop)[3]};
  }
  return options;
}

void define_formats(py::module_& module) {
  module.attr("max_pixels") = max_pixels;
  module.def("is_image_file", is_image_file);
  module.def("read", read);
  module.def("write", write);
}

}  // namespace floodit::python
