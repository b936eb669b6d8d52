#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <floodit/image_files.hpp>
#include <floodit/render.hpp>

#include "batch/result_file.hpp"
#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/json.hpp"
#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

struct RenderArguments {
  InputOptions input;
  Limits limits;
  /// Empty for standard output.
  std::string out;
  bool overwrite = false;
  /// "svg" or "png"; empty to go by the ending of `out`, or else "svg".
  std::string to;
  /// "board", "sheet" (the solution step by step) or "animation".
  std::string view = "board";
  /// Moves to show in place of the solver's.
  std::optional<std::string> moves;
  bool no_symbols = false;
  /// In pixels; 0 to suit the board.
  int cell_size = 0;
  /// "json" to describe the picture on standard output.
  std::string output = "text";
};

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
    throw Fatal(Status::bad_input, item.place + ": " + with_flags(remark_of(error)));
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
  const Result result = solve(item.puzzle->board, limits.options());
  options.moves = result.moves;
  summary = joined(std::move(summary), write_json(Estimate{result.lower_bound, result.length()}));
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
    summary["moves"] = Json::parse(write_json(item.puzzle->board, options.moves));
    OutputFile().write(json_line(summary));
  }
  return interrupted() ? Status::interrupted : status;
}

}  // namespace

void add_render_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<RenderArguments>();
  CLI::App& command =
      *app.add_subcommand("render", "Draw a board, or its solution step by step, as SVG or PNG");
  add_files(command, arguments->input, "A file with one board; standard input if none, or -");
  command
      .add_option("--view", arguments->view,
                  "board (default), sheet of steps, or animation (SVG only)")
      ->check(one_of(view_names))
      ->type_name("NAME");
  command
      .add_option("--to", arguments->to, "svg or png; default by the ending of --out, or else svg")
      ->check(one_of({"svg", "png"}))
      ->type_name("NAME");
  command.add_option("--out", arguments->out, "The picture's file; default standard output")
      ->type_name("FILE");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file if it exists");
  command.add_option("--moves", arguments->moves, "Show these moves in place of the solver's")
      ->type_name("MOVES");
  command
      .add_option("--output", arguments->output,
                  "json prints the moves drawn, and whether they are proved")
      ->check(one_of({"text", "json"}))
      ->needs("--out")
      ->type_name("NAME");
  command.add_flag("--no-symbols", arguments->no_symbols,
                   "Leave the colours' symbols out of the cells");
  command.add_option("--cell-size", arguments->cell_size, "Default: to suit the board")
      ->check(CLI::Range(1, 512).description(""))
      ->type_name("PIXELS");
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit render examples/board.txt --out board.png
  floodit render examples/board.txt --view animation --out solution.svg)");
  command.callback([arguments, &status] { status = run_render(*arguments); });
}

}  // namespace floodit::cli
