#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <floodit/image_files.hpp>
#include <floodit/render.hpp>

#include "coach_json.hpp"
#include "commands.hpp"
#include "signals.hpp"
#include "terminal.hpp"

namespace floodit::cli {
namespace {

View view_named(const std::string& name) {
  if (name == "sheet") {
    return View::sheet;
  }
  return name == "animation" ? View::animation : View::board;
}

bool wants_png(const RenderArguments& arguments) {
  std::string ending = std::filesystem::path(arguments.out).extension().string();
  std::transform(ending.begin(), ending.end(), ending.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return arguments.to.empty() ? ending == ".png" : arguments.to == "png";
}

void require_no_terminal(const OutputFile& output) {
  if (output.is_terminal()) {
    throw Fatal(Status::bad_input, "a PNG is not for a terminal: give --out FILE, or redirect it");
  }
}

/// Refuses what it can before any time is spent, and without touching the file.
void check_destination(const RenderArguments& arguments) {
  if (wants_png(arguments) && view_named(arguments.view) == View::animation) {
    throw Fatal(Status::bad_input, "an animation can only be SVG; --view sheet can be PNG");
  }
  if (wants_png(arguments) && arguments.out.empty()) {
    require_no_terminal(OutputFile());
  }
  require_not_an_input(arguments.out, arguments.input);
  std::error_code ignored;
  if (!arguments.overwrite && std::filesystem::is_regular_file(arguments.out, ignored)) {
    throw Fatal(Status::bad_input, arguments.out + ": exists; --overwrite replaces it");
  }
}

Item only_board(const InputOptions& options) {
  Input input(options);
  std::optional<Item> item = input.next();
  if (item && !item->puzzle) {
    throw Fatal(Status::bad_input, item->error);
  }
  const std::optional<Item> second = item ? input.next() : std::nullopt;
  if (interrupted()) {
    throw Fatal(Status::interrupted, "");
  }
  if (!item) {
    throw Fatal(Status::bad_input, "there is no board to draw");
  }
  if (second) {
    complain(second->error);
    throw Fatal(Status::bad_input,
                "a picture shows one board, and there are several: pick board I of N with "
                "--shard I/N");
  }
  return std::move(*item);
}

std::string draw(const Item& item, const RenderOptions& options, bool png) {
  const Board& board = item.puzzle->board;
  try {
    return png ? encode_png(render_image(board, options)) : render_svg(board, options);
  } catch (const std::invalid_argument& error) {
    const bool too_many_pixels = std::string_view(error.what()).ends_with("pixels");
    throw Fatal(Status::bad_input,
                fmt::format("{}: {}{}", item.place, error.what(),
                            too_many_pixels ? " (a smaller --cell-size can help)" : ""));
  }
}

void use_given_moves(const Board& board, const std::string& text, RenderOptions& options) {
  try {
    options.moves = read_moves(board, text);
  } catch (const InputError& error) {
    throw Fatal(Status::bad_input, "--moves: " + std::string(error.cause()));
  }
  const Verdict verdict = verify(board, options.moves);
  options.title = fmt::format("{} as given: {}", plural(options.moves.size(), "move"),
                              verdict.solved() ? "solved, not checked for optimality"
                                               : plural(verdict.cells_left, "cell") + " left");
}

Status use_solution(const Item& item, const Limits& limits, RenderOptions& options, Json& summary) {
  const Result result = solve(item.puzzle->board, limits.options(limits.resources(), interrupted));
  options.moves = result.moves;
  summary.update(estimate_json({result.lower_bound, result.length()}));
  options.title = plural(result.length(), "move");
  if (result.optimal()) {
    options.title += ", proved optimal";
    return Status::answered;
  }
  options.title += fmt::format(", not proved optimal (at least {})", result.lower_bound);
  complain(item.place + ": " + options.title);
  return limits.exact ? Status::not_reached : Status::answered;
}

void save(const RenderArguments& arguments, const std::string& picture) {
  if (arguments.out.empty()) {
    OutputFile().write(picture);
    return;
  }
  OutputFile output(arguments.out, arguments.overwrite ? OutputFile::Existing::replace
                                                       : OutputFile::Existing::refuse);
  if (wants_png(arguments)) {
    require_no_terminal(output);
  }
  output.write(picture);
  output.sync();
}

}  // namespace

Status run_render(const RenderArguments& arguments) {
  check_destination(arguments);
  const Item item = only_board(arguments.input);
  complain(item.doubts);
  const bool png = wants_png(arguments);
  RenderOptions options{.view = view_named(arguments.view),
                        .symbols = !arguments.no_symbols,
                        .cell_size = arguments.cell_size,
                        .color_labels = item.puzzle->color_labels};
  Json summary = {{"board", item.number}, {"file", arguments.out}};
  Status status = Status::answered;
  if (arguments.moves) {
    use_given_moves(item.puzzle->board, *arguments.moves, options);
  } else if (options.view != View::board) {
    // If not even the first step can be drawn, the search would be wasted.
    static_cast<void>(draw(item, options, png));
    status = use_solution(item, arguments.limits, options, summary);
  }
  save(arguments, draw(item, options, png));
  if (arguments.output == "json") {
    summary["moves"] = color_names(item.puzzle->board, options.moves);
    OutputFile().write(json_line(summary));
  }
  return interrupted() ? Status::interrupted : status;
}

}  // namespace floodit::cli
