#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <floodit/image_files.hpp>
#include <floodit/render.hpp>

#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "output/records.hpp"
#include "system/console.hpp"
#include "system/paths.hpp"
#include "system/signals.hpp"
#include "system/whole_file.hpp"

namespace floodit::cli {
namespace {

struct RenderArguments {
  InputOptions input;
  Limits limits;
  /// Empty for standard output.
  std::string out;
  bool overwrite = false;
  /// "svg", "png" or "gif"; empty to go by the ending of `out`, or else "svg".
  std::string to;
  /// One of `view_names`; empty for the animation in a GIF, or else the board.
  std::string view;
  /// Moves to show in place of the solver's.
  std::optional<std::string> moves;
  bool no_symbols = false;
  /// In pixels; 0 to suit the board.
  int cell_size = 0;
  /// "json" to describe the picture on standard output.
  std::string output = "text";
};

std::string ending_of(const std::string& path) {
  std::string ending = name_of(as_path(path).extension());
  std::transform(ending.begin(), ending.end(), ending.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  return ending;
}

/// "SVG", "PNG" or "GIF". Nothing gets a name that belies it without a word.
std::string wanted_kind(const RenderArguments& arguments) {
  constexpr std::array<std::string_view, 19> other_kinds = {
      ".apng", ".avif", ".bmp", ".eps", ".heic", ".ico", ".jpeg", ".jpg",  ".jxl", ".mov",
      ".mp4",  ".pdf",  ".ppm", ".ps",  ".svgz", ".tif", ".tiff", ".webm", ".webp"};
  const std::string ending = ending_of(arguments.out);
  if (arguments.to.empty() && std::count(other_kinds.begin(), other_kinds.end(), ending) > 0) {
    refuse(arguments.out +
           ": a picture can only be SVG or PNG, and an animation SVG "
           "or GIF: end its name in .svg, .png or .gif");
  }
  const std::string wanted = arguments.to.empty() ? ending : "." + arguments.to;
  std::string kind = wanted == ".png" ? "PNG" : wanted == ".gif" ? "GIF" : "SVG";
  if (!ending.empty() && ending != (kind == "SVG" ? ".svg" : wanted)) {
    complain(fmt::format("{}: the picture is {}, whatever its name", arguments.out, kind));
  }
  return kind;
}

View wanted_view(const std::string& name, std::string_view kind) {
  if (name.empty()) {
    return kind == "GIF" ? View::animation : View::board;
  }
  const View view = view_named(name);
  if (kind == "PNG" && view == View::animation) {
    refuse("an animation can only be SVG or GIF; --view sheet or card can be PNG");
  }
  if (kind == "GIF" && view != View::animation) {
    refuse("a GIF shows the animation; --view " + name + " can be PNG or SVG");
  }
  return view;
}

/// Empty for standard output. Refuses what it can before any time is spent, and changes nothing.
std::unique_ptr<WholeFile> open_destination(const RenderArguments& arguments, const Input& input,
                                            std::string_view kind) {
  input.require_readable();
  input.require_not_read(arguments.out);
  if (arguments.output == "json" && is_standard_output(arguments.out)) {
    refuse(arguments.out + ": the picture and the JSON need a file each");
  }
  auto file = arguments.out.empty()
                  ? nullptr
                  : std::make_unique<WholeFile>(arguments.out, arguments.overwrite);
  if (kind != "SVG" && (file ? file->is_terminal() : OutputFile().is_terminal())) {
    refuse(fmt::format("a {} is not for a terminal: give --out FILE, or redirect it", kind));
  }
  return file;
}

Item only_board(Input& input) {
  std::optional<Item> item = input.next();
  if (item && !item->puzzle) {
    refuse(item->error);
  }
  const std::optional<Item> second = item ? input.next() : std::nullopt;
  stop_if_interrupted();
  if (!item) {
    refuse("there is no board to draw");
  }
  if (second) {
    complain(second->error);
    refuse(
        "a picture shows one board, and there are several: pick board I of N with "
        "--shard I/N");
  }
  return std::move(*item);
}

std::string draw(const Item& item, const RenderOptions& options, std::string_view kind) {
  const Board& board = item.puzzle->board;
  try {
    if (kind == "GIF") {
      return render_gif(board, options);
    }
    return kind == "PNG" ? render_png(board, options) : render_svg(board, options);
  } catch (const std::invalid_argument& error) {
    refuse(item.place + ": " + with_flags(remark_of(error)));
  }
}

void use_given_moves(const Board& board, const std::string& text, RenderOptions& options) {
  try {
    options.taps = read_taps(board, text);
  } catch (const InputError& error) {
    refuse("--moves: " + std::string(error.cause()));
  }
  // The other views say this by themselves.
  options.title = options.view == View::board ? moves_in_words(board, options) : "";
}

/// A brief search comes first, and the long one only if the brief one's answer can be drawn.
/// From then on a signal ends only the search, and the best so far is drawn.
Result drawable_solution(const Item& item, const Options& limits, RenderOptions options,
                         std::string_view kind, std::optional<QuickExit>& on_signal) {
  constexpr double brief_seconds = 0.25;
  Options brief = limits;
  brief.time_limit = std::min(brief_seconds, limits.time_limit.value_or(brief_seconds));
  Result first = solve(item.puzzle->board, brief);
  if (first.optimal() || brief.time_limit == limits.time_limit) {
    return first;
  }
  options.taps = first.taps;
  options.lower_bound = first.lower_bound;
  static_cast<void>(draw(item, options, kind));
  on_signal.reset();
  Result second = solve(item.puzzle->board, limits);
  return second.length() <= first.length() ? std::move(second) : std::move(first);
}

Status run_render(const RenderArguments& arguments) {
  const std::string kind = wanted_kind(arguments);
  const View view = wanted_view(arguments.view, kind);
  Input input(arguments.input);
  const std::unique_ptr<WholeFile> file = open_destination(arguments, input, kind);
  std::optional<QuickExit> on_signal(std::in_place);
  const Item item = only_board(input);
  complain(item.doubts);
  RenderOptions options{.view = view,
                        .symbols = !arguments.no_symbols,
                        .cell_size = arguments.cell_size,
                        .color_labels = item.puzzle->board.color_labels(),
                        .move_limit = item.puzzle->move_limit,
                        .moves_played = item.puzzle->played.size()};
  JsonObject summary;
  bool unproved = false;
  if (arguments.moves) {
    use_given_moves(item.puzzle->board, *arguments.moves, options);
  } else if (options.view != View::board) {
    const Result result =
        drawable_solution(item, arguments.limits.options(), options, kind, on_signal);
    options.taps = result.taps;
    options.lower_bound = result.lower_bound;
    summary = estimate_json(result.optimum());
    unproved = !result.optimal();
  }
  const std::string picture = draw(item, options, kind);

  if (on_signal) {
    on_signal.reset();
    stop_if_interrupted();
  }
  if (file) {
    file->write(picture);
  } else {
    OutputFile().write(picture);
  }
  complain(unproved ? item.place + ": " + moves_in_words(item.puzzle->board, options) : "");
  if (arguments.output == "json") {
    summary.merge(answer_json(item.puzzle->board, options.taps));
    if (options.taps.empty()) {
      summary.erase("start");
    }
    OutputFile().write(board_line(item, std::move(summary), arguments.out));
  }
  stop_if_interrupted();
  return unproved && arguments.limits.exact ? Status::not_reached : Status::answered;
}

}  // namespace

Run declare_render(CLI::App& command) {
  const auto arguments = std::make_shared<RenderArguments>();
  add_files(command, arguments->input.files, "A file with one board; standard input if none, or -");
  add_choice(command, "--view", arguments->view, view_names,
             "board (default), card of moves, sheet of steps, or animation");
  add_choice(command, "--to", arguments->to, {"svg", "png", "gif"},
             "svg, png, or gif for the animation; default by the ending of --out, or else svg");
  add_path(command, "--out", arguments->out, "The picture's file; default standard output");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file if it exists");
  add_value(command, "--moves", "MOVES", arguments->moves,
            "Show these moves in place of the solver's");
  add_choice(command, "--output", arguments->output, {"text", "json"},
             "json prints the moves drawn, and whether they are proved")
      ->needs("--out");
  command.add_flag("--no-symbols", arguments->no_symbols,
                   "Leave the colours' symbols out of the cells");
  add_value(command, "--cell-size", "PIXELS", arguments->cell_size, "Default: to suit the board")
      ->check(from_one_to(512));
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit render examples/board.txt --out board.png
  floodit render examples/board.txt --view card --out moves.png
  floodit render examples/board.txt --out solution.gif
  floodit render --board 012112221 --free --view sheet --out steps.png)");
  return [arguments] { return run_render(*arguments); };
}

}  // namespace floodit::cli
