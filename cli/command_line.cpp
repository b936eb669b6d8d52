#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <sstream>

#include "commands.hpp"
#include "terminal.hpp"

namespace floodit::cli {
namespace {

/// Whole numbers from 0 up with `separator` between them; none if the text is anything else.
std::vector<int> parse_numbers(const std::string& text, char separator) {
  std::istringstream parts(text + separator);
  std::vector<int> numbers;
  char after = 0;
  for (int number = 0; parts.peek() != EOF; numbers.push_back(number)) {
    if (!(parts >> number >> after) || number < 0 || after != separator) {
      return {};
    }
  }
  return numbers;
}

/// The columns and rows of `WxH`, or of `N` for a square.
std::pair<int, int> parse_board_size(const std::string& text) {
  const std::vector<int> sides = parse_numbers(text, 'x');
  if (sides.empty() || sides.size() > 2 || sides.front() < 1 || sides.back() < 1) {
    throw CLI::ValidationError("--size", "expected WxH, such as 14x14, found " + text);
  }
  return {sides.front(), sides.back()};
}

Rectangle parse_crop(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, ',');
  if (parts.size() != 4) {
    throw CLI::ValidationError("--crop", "expected X,Y,W,H in pixels, found " + text);
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

Shard parse_shard(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, '/');
  if (parts.size() != 2 || parts[0] < 1 || parts[0] > parts[1]) {
    throw CLI::ValidationError("--shard", "expected I/N with I from 1 to N, found " + text);
  }
  return {static_cast<std::size_t>(parts[0]), static_cast<std::size_t>(parts[1])};
}

std::size_t parse_size(const std::string& text) {
  std::istringstream parts(text);
  double amount = 0;
  std::string unit;
  const bool has_amount = static_cast<bool>(parts >> amount);
  std::getline(parts >> std::ws, unit);
  unit = CLI::detail::to_lower(unit);
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
  const std::string rest = unit.empty() ? "" : unit.substr(1);
  if (!has_amount || amount <= 0 || power == std::string_view::npos ||
      !(rest.empty() || rest == "b" || rest == "ib")) {
    throw CLI::ValidationError("--memory-limit",
                               "expected a size such as 512M or 4G, found " + text);
  }
  return static_cast<std::size_t>(std::clamp(amount * std::pow(1024.0, power), 1.0, 1e18));
}

CLI::Validator one_of(const std::vector<std::string>& names) {
  return CLI::IsMember(names).description("");
}

CLI::Validator not_negative() { return CLI::Range(0, 1'000'000'000).description(""); }

CLI::Option* add_text(CLI::App& command, const std::string& flag, const std::string& value_name,
                      const std::string& help,
                      const std::function<void(const std::string&)>& store) {
  return command.add_option_function<std::string>(flag, store, help)->type_name(value_name);
}

void add_reading_options(CLI::App& command, ReadOptions& read) {
  const std::string group = "Input";
  add_text(command, "--neighbors", "4|8|hex",
           "The cells that a cell touches; hex shifts odd rows right",
           [&read](const std::string& name) { read.neighbors = neighbors_named(name); })
      ->check(one_of({"4", "8", "hex"}))
      ->group(group);
  command
      .add_flag_callback(
          "--wrap", [&read] { read.wrap = true; }, "Join opposite edges")
      ->group(group);
  command.add_option("--wall", read.wall, "The name that marks a wall; default #")
      ->type_name("NAME")
      ->group(group);
  add_text(command, "--case", "match|ignore", "Whether a and A are two colours",
           [&read](const std::string& name) { read.match_case = name == "match"; })
      ->check(one_of({"match", "ignore"}))
      ->group(group);
  add_text(command, "--blank-rows", "split|ignore", "Whether a blank row ends a board",
           [&read](const std::string& name) { read.split_at_blank_rows = name == "split"; })
      ->check(one_of({"split", "ignore"}))
      ->group(group);
}

void add_screenshot_options(CLI::App& command, ScreenshotOptions& hints) {
  const std::string group = "Screenshots";
  add_text(command, "--size", "WxH", "The board's columns and rows",
           [&hints](const std::string& text) {
             std::tie(hints.columns, hints.rows) = parse_board_size(text);
           })
      ->group(group);
  command.add_option("--colors", hints.colors, "The number of colours")
      ->type_name("K")
      ->group(group);
  add_text(command, "--crop", "X,Y,W,H", "The pixels that hold the board",
           [&hints](const std::string& text) { hints.crop = parse_crop(text); })
      ->group(group);
}

void add_input_options(CLI::App& command, InputOptions& input) {
  const std::string group = "Input";
  command.add_option("--board", input.board, "The board itself, in place of a file")
      ->type_name("TEXT")
      ->group(group);
  command
      .add_option("--format", input.read.format,
                  fmt::format("auto (default), {}", fmt::join(readable_formats(), ", ")))
      ->type_name("NAME")
      ->group(group);
  command
      .add_option("--start", input.read.start,
                  "top-left (default), top-right, bottom-left, bottom-right, center, or ROW,COL "
                  "counted from 0")
      ->type_name("CELL")
      ->group(group);
  command
      .add_option_function<std::string>(
          "--shard", [&input](const std::string& text) { input.shard = parse_shard(text); },
          "Take only boards I, I+N, I+2N and so on, counted from 1")
      ->type_name("I/N")
      ->group(group);
  add_reading_options(command, input.read);
  add_screenshot_options(command, input.read.screenshot);
}

void add_limit_options(CLI::App& command, Limits& limits) {
  constexpr int most_threads = 4096;
  const std::string group = "Limits";
  const auto set_time_limit = [&limits](double seconds) {
    if (!(seconds >= 0)) {
      throw CLI::ValidationError("--time-limit", "expected 0 or more seconds");
    }
    limits.time_limit = seconds;
  };
  command.add_option_function<double>("--time-limit", set_time_limit, "For each board; default 10")
      ->type_name("SECONDS")
      ->group(group);
  command
      .add_flag("--exact", limits.exact, "No default time limit, and an unproved answer exits 3")
      ->group(group);
  command
      .add_option_function<std::string>(
          "--memory-limit",
          [&limits](const std::string& text) { limits.memory = parse_size(text); },
          "For the process, such as 512M or 4G; default half of the machine's or cgroup's")
      ->type_name("SIZE")
      ->group(group);
  command
      .add_option("--threads", limits.threads, "Default: the processors that this process may use")
      ->check(CLI::Range(1, most_threads).description(""))
      ->type_name("N")
      ->group(group);
}

void add_solve_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<SolveArguments>();
  CLI::App& command = *app.add_subcommand("solve", "Find the fewest moves for each board");
  command
      .add_option("FILE", arguments->input.files, "Files of boards; standard input if none, or -")
      ->type_name("");
  command
      .add_option("--output", arguments->output,
                  "text (default), json, moves, count (default for aoj and poj), header")
      ->check(one_of({"text", "json", "moves", "count", "header"}))
      ->type_name("NAME");
  command
      .add_option("--algorithm", arguments->algorithm, "auto (default), or the classic dfs or ida")
      ->check(one_of({"auto", "dfs", "ida"}))
      ->type_name("NAME");
  command
      .add_option("--max-moves", arguments->max_moves,
                  "Decide whether N moves are enough: exits 0 for yes, 1 for no, 3 if unknown")
      ->check(not_negative())
      ->type_name("N");
  command
      .add_option("--proof", arguments->proof, "Write certificates of the lower bounds, for verify")
      ->type_name("FILE");
  CLI::Option* out =
      command.add_option("--out", arguments->out.path, "Write results to this file as they finish")
          ->type_name("FILE");
  CLI::Option* resume =
      command
          .add_flag("--resume", arguments->out.resume, "Go on from the last whole record of --out")
          ->needs(out);
  command.add_flag("--overwrite", arguments->out.overwrite, "Replace files that exist")
      ->excludes(resume);
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit solve examples/board.txt
  floodit solve --board 012112221 --output moves
  floodit solve examples/boards.txt --start center --output json --out results.jsonl --resume)");
  command.callback([arguments, &status] { status = run_solve(*arguments); });
}

void add_verify_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<VerifyArguments>();
  CLI::App& command = *app.add_subcommand(
      "verify", "Replay solutions on their boards, and name the first that fails");
  command
      .add_option("FILES", arguments->files,
                  "BOARDS, then SOLUTIONS as solve's moves or json output")
      ->required()
      ->type_name("");
  CLI::Option* proof =
      command
          .add_option("--proof", arguments->proof,
                      "Also check, by these certificates, that nothing shorter exists")
          ->type_name("FILE");
  command
      .add_option("--max-moves", arguments->max_moves,
                  "Check the proofs only as far as this: longer answers need more than N")
      ->needs(proof)
      ->check(not_negative())
      ->type_name("N");
  command
      .add_option("--answers", arguments->layout,
                  "auto (default), moves, or header for a count and then a line of moves")
      ->check(one_of({"auto", "moves", "header"}))
      ->type_name("LAYOUT");
  add_input_options(command, arguments->input);
  command.footer(R"(Examples:
  floodit solve examples/boards.txt --output moves | floodit verify examples/boards.txt -)");
  command.callback([arguments, &status] { status = run_verify(*arguments); });
}

void add_convert_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<ConvertArguments>();
  CLI::App& command =
      *app.add_subcommand("convert", "Write boards in another format, if it can hold them");
  command
      .add_option("FILE", arguments->input.files, "Files of boards; standard input if none, or -")
      ->type_name("");
  command.add_option("--to", arguments->to, fmt::format("{}", fmt::join(writable_formats(), ", ")))
      ->required()
      ->check(one_of(writable_formats()))
      ->type_name("NAME");
  add_input_options(command, arguments->input);
  command.footer(R"(Examples:
  floodit convert examples/board.txt --to csv
  floodit convert '12x12c6m5#1' --to json)");
  command.callback([arguments, &status] { status = run_convert(*arguments); });
}

void add_render_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<RenderArguments>();
  CLI::App& command =
      *app.add_subcommand("render", "Draw a board, or its solution step by step, as SVG or PNG");
  command
      .add_option("FILE", arguments->input.files,
                  "A file with one board; standard input if none, or -")
      ->type_name("");
  command
      .add_option("--view", arguments->view,
                  "board (default), sheet of steps, or animation (SVG only)")
      ->check(one_of({"board", "sheet", "animation"}))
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

void add_play_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<PlayArguments>();
  CLI::App& command = *app.add_subcommand(
      "play", "Play in the terminal against par, with undo, hints and a review");
  command
      .add_option("FILE", arguments->input.files,
                  "Boards to play; if none, random ones of --size and --colors")
      ->type_name("");
  command.add_option("--limit", arguments->move_limit, "The moves allowed; default the input's")
      ->check(not_negative())
      ->type_name("N");
  command
      .add_option("--seed", arguments->seed, "Deal the boards that generate gives for this seed")
      ->type_name("S");
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit play
  floodit play --size 10x10 --colors 5 --seed 7
  floodit play examples/board.txt)");
  command.callback([arguments, &status] { status = run_play(*arguments); });
}

}  // namespace

Status run_command_line(int argc, char** argv) {
  Status status = Status::answered;
  CLI::App app("Solves Flood-It boards in the fewest moves, and proves it.", "floodit");
  app.set_version_flag("--version", "floodit " FLOODIT_VERSION);
  app.require_subcommand(0, 1);
  add_solve_command(app, status);
  add_verify_command(app, status);
  add_convert_command(app, status);
  add_render_command(app, status);
  add_play_command(app, status);
  app.footer("Run 'floodit COMMAND --help' for a command's options and examples.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Status::answered;
  } catch (const CLI::ParseError& error) {
    complain(std::string(error.what()) + " (see --help)");
    return Status::bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Status::bad_input;
  }
  return status;
}

}  // namespace floodit::cli
