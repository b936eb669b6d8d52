#include "command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <random>

#include "commands.hpp"
#include "reference.hpp"
#include "shared_flags.hpp"
#include "terminal.hpp"

namespace floodit::cli {
namespace {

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

CLI::App& add_coach_command(CLI::App& app, const std::string& name, const std::string& help,
                            const std::vector<std::string>& outputs, CoachArguments& arguments) {
  CLI::App& command = *app.add_subcommand(name, help);
  command
      .add_option("FILE", arguments.input.files, "Files of boards; standard input if none, or -")
      ->type_name("");
  command
      .add_option("--played", arguments.played,
                  "The moves made so far, after any that the input has")
      ->type_name("MOVES");
  command
      .add_option("--output", arguments.output,
                  fmt::format("{}; default text", fmt::join(outputs, ", ")))
      ->check(one_of(outputs))
      ->type_name("NAME");
  add_input_options(command, arguments.input);
  add_limit_options(command, arguments.limits);
  return command;
}

void add_hint_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<CoachArguments>();
  CLI::App& command =
      add_coach_command(app, "hint", "Give the best next move, and what each colour would cost",
                        {"text", "json", "moves"}, *arguments);
  command.footer(R"(Examples:
  floodit hint examples/board.txt --played "1 4 5"
  floodit hint examples/board.txt --output moves)");
  command.callback([arguments, &status] { status = run_hint(*arguments); });
}

void add_review_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<CoachArguments>();
  CLI::App& command =
      add_coach_command(app, "review", "Grade a game move by move", {"text", "json"}, *arguments);
  command.add_option("--limit", arguments->move_limit, "The moves allowed; default the input's")
      ->check(not_negative())
      ->type_name("N");
  command.footer(R"(Examples:
  floodit review examples/board.txt --played "1 4 5 2 6" --limit 25)");
  command.callback([arguments, &status] { status = run_review(*arguments); });
}

void add_generate_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<GenerateArguments>();
  Recipe& recipe = arguments->recipe;
  CLI::App& command = *app.add_subcommand("generate", "Make random boards with their proved par");
  add_text(command, "--size", "WxH", "Default 14x14", [&recipe](const std::string& text) {
    std::tie(recipe.columns, recipe.rows) = parse_board_size(text);
  });
  command.add_option("--colors", recipe.colors, "Default 6")->type_name("K");
  command.add_option("--count", arguments->count, "Default 1")
      ->check(CLI::Range(1, 1'000'000'000).description(""))
      ->type_name("N");
  const CLI::Option* seed = add_text(
      command, "--seed", "S", "The same seed always gives the same boards; default a new one",
      [&recipe](const std::string& text) { recipe.seed = parse_seed(text); });
  add_text(command, "--par", "P|A..B", "Only boards with this par",
           [&par = arguments->par](const std::string& text) { par = parse_par(text); });
  command.add_option("--difficulty", arguments->difficulty, "Only easy, medium or hard boards")
      ->check(one_of({"easy", "medium", "hard"}))
      ->type_name("NAME");
  command
      .add_option("--slack", arguments->slack,
                  "Give a move limit of par plus this; for tatham, default 0")
      ->check(not_negative())
      ->type_name("N");
  std::vector<std::string> formats = writable_formats();
  formats.emplace_back("text");
  command
      .add_option("--to,--output", arguments->to,
                  fmt::format("{}; default json", fmt::join(formats, ", ")))
      ->check(one_of(formats))
      ->type_name("NAME");
  add_layout_options(command, arguments->layout);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit generate --size 14x14 --colors 6 --count 100 --seed 1
  floodit generate --size 12x12 --seed 2 --par 17..18 --difficulty hard --to tatham --slack 2)");
  command.callback([arguments, seed, &status] {
    if (seed->count() == 0) {
      arguments->recipe.seed = std::random_device()();
      complain(fmt::format("the seed is {}", arguments->recipe.seed));
    }
    status = run_generate(*arguments);
  });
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
      .add_option("--output", arguments->output,
                  "The reviews after quitting: text (default) or json")
      ->check(one_of({"text", "json"}))
      ->type_name("NAME");
  add_text(command, "--seed", "S", "Deal the boards that generate gives for this seed",
           [&seed = arguments->seed](const std::string& text) { seed = parse_seed(text); });
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit play
  floodit play --size 10x10 --colors 5 --seed 7
  floodit play examples/board.txt)");
  command.callback([arguments, &status] { status = run_play(*arguments); });
}

std::vector<std::string> choices_of(CLI::Option& option) {
  if (option.get_name() == "--format") {
    return readable_formats();
  }
  try {
    const std::string names = option.get_validator(0)->get_name();
    return names.find(' ') == std::string::npos ? std::vector<std::string>()
                                                : CLI::detail::split(names, ' ');
  } catch (const CLI::OptionNotFound&) {
    return {};
  }
}

std::vector<CommandEntry> describe_commands(CLI::App& app) {
  std::vector<CommandEntry> commands;
  for (CLI::App* command : app.get_subcommands({})) {
    commands.push_back(
        {command->get_name(), command->get_description(), command->get_footer(), {}});
    for (CLI::Option* option : command->get_options()) {
      const std::string value = option->get_expected_min() == 0 ? "" : option->get_type_name();
      commands.back().flags.push_back(
          {option->get_name(), value, option->get_description(), choices_of(*option)});
    }
  }
  return commands;
}

void add_reference_commands(CLI::App& app) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& completion = *app.add_subcommand("completion", "Print a completion script for a shell");
  completion.add_option("SHELL", *shell, "bash, zsh or fish")
      ->required()
      ->check(one_of({"bash", "zsh", "fish"}))
      ->type_name("");
  completion.footer("Examples:\n  source <(floodit completion bash)");
  completion.callback(
      [&app, shell] { OutputFile().write(completion_script(describe_commands(app), *shell)); });

  CLI::App& man = *app.add_subcommand("man", "Print the man page");
  man.footer("Examples:\n  floodit man > floodit.1");
  man.callback([&app] { OutputFile().write(man_page(describe_commands(app))); });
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
  add_hint_command(app, status);
  add_review_command(app, status);
  add_generate_command(app, status);
  add_render_command(app, status);
  add_play_command(app, status);
  add_reference_commands(app);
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
