#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <sstream>

#include "commands.hpp"
#include "terminal.hpp"

namespace floodit::cli {
namespace {

Shard parse_shard(const std::string& text) {
  std::istringstream parts(text);
  int index = 0;
  int count = 0;
  char slash = 0;
  if (!(parts >> index >> slash >> count) || !parts.eof() || slash != '/' || index < 1 ||
      index > count) {
    throw CLI::ValidationError("--shard", "expected I/N with I from 1 to N, found " + text);
  }
  return {static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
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
                  "text (default), json, moves, or count (default for aoj and poj)")
      ->check(CLI::IsMember({"text", "json", "moves", "count"}).description(""))
      ->type_name("NAME");
  command
      .add_option("--algorithm", arguments->algorithm, "auto (default), or the classic dfs or ida")
      ->check(CLI::IsMember({"auto", "dfs", "ida"}).description(""))
      ->type_name("NAME");
  command
      .add_option("--max-moves", arguments->max_moves,
                  "Decide whether N moves are enough: exits 0 for yes, 1 for no, 3 if unknown")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""))
      ->type_name("N");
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
  add_input_options(command, arguments->input);
  command.footer(R"(Examples:
  floodit solve examples/boards.txt --output moves | floodit verify examples/boards.txt -)");
  command.callback([arguments, &status] { status = run_verify(*arguments); });
}

}  // namespace

Status run_command_line(int argc, char** argv) {
  Status status = Status::answered;
  CLI::App app("Solves Flood-It boards in the fewest moves, and proves it.", "floodit");
  app.set_version_flag("--version", "floodit " FLOODIT_VERSION);
  app.require_subcommand(0, 1);
  add_solve_command(app, status);
  add_verify_command(app, status);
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
