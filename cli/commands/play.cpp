#include "commands/commands.hpp"
#include "commands/flags.hpp"
#include "play/sitting.hpp"

namespace floodit::cli {

void add_play_command(CLI::App& app, Status& status) {
  const auto arguments = std::make_shared<PlayArguments>();
  CLI::App& command = *app.add_subcommand(
      "play", "Play in the terminal against par, with undo, hints and a review");
  add_files(command, arguments->input,
            "Boards to play; if none, random ones of --size and --colors");
  add_move_limit(command, arguments->move_limit);
  add_choice(command, "--output", arguments->output, {"text", "json"},
             "The reviews after quitting: text (default) or json");
  add_text(command, "--seed", "S", "Deal the boards that generate gives for this seed",
           [&seed = arguments->seed](const std::string& text) { seed = seed_of(text); });
  add_input_options(command, arguments->input);
  add_limit_options(command, arguments->limits);
  command.footer(R"(Examples:
  floodit play
  floodit play --size 10x10 --colors 5 --seed 7
  floodit play --size 6x6 --colors 4 --free
  floodit play examples/board.txt)");
  command.callback([arguments, &status] { status = run_play(*arguments); });
}

}  // namespace floodit::cli
