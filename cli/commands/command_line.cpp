#include "commands/command_line.hpp"

#include <CLI/CLI.hpp>
#include <array>
#include <string_view>
#include <utility>

#include "commands/commands.hpp"
#include "system/console.hpp"

namespace floodit::cli {
namespace {

/// From version 2.5, CLI11 wraps a footer as prose, and then its examples cannot be pasted.
class VerbatimFooter final : public CLI::Formatter {
 public:
  std::string make_footer(const CLI::App* /*app*/) const override { return ""; }

  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    std::string help = Formatter::make_help(app, std::move(name), mode);
    help.erase(help.find_last_not_of(" \n") + 1);
    return help + "\n\n" + app->get_footer() + "\n";
  }
};

/// Declaring every command's flags takes longer than solving most boards, so if the first word
/// names a command, the others are left out.
void add_commands(CLI::App& app, Status& status, std::string_view first_word) {
  using Add = void (*)(CLI::App&, Status&);
  constexpr auto commands = std::to_array<std::pair<std::string_view, Add>>({
      {"solve", add_solve_command},
      {"verify", add_verify_command},
      {"convert", add_convert_command},
      {"hint", add_hint_command},
      {"review", add_review_command},
      {"generate", add_generate_command},
      {"rate", add_rate_command},
      {"render", add_render_command},
      {"play", add_play_command},
  });
  for (const auto& [name, add] : commands) {
    if (name == first_word) {
      add(app, status);
      return;
    }
  }
  for (const auto& [name, add] : commands) {
    add(app, status);
  }
  add_reference_commands(app);
}

}  // namespace

Status run_command_line(int argc, char** argv) {
  Status status = Status::answered;
  CLI::App app("Solves Flood-It and KAMI boards in the fewest moves, and proves it.", "floodit");
  app.formatter(std::make_shared<VerbatimFooter>());
  app.set_version_flag("--version", "floodit " FLOODIT_VERSION);
  app.require_subcommand(0, 1);
  add_commands(app, status, argc > 1 ? argv[1] : "");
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
