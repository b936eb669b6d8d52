#include <algorithm>
#include <new>

#include "commands/commands.hpp"
#include "system/console.hpp"
#include "system/handle.hpp"
#include "system/start.hpp"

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

struct Subcommand {
  const char* name;
  std::function<Run(CLI::App&)> declare;
  const char* summary;
};

std::vector<Subcommand> all_subcommands(const std::vector<std::string>& judged) {
  return {
      {"solve", declare_solve, "Find the fewest moves for each board"},
      {"verify", declare_verify,
       "Replay solutions on their boards, and name the first that fails, or grade them all"},
      {"convert", declare_convert, "Write boards in another format, if it can hold them"},
      {"hint", declare_hint, "Give the best next move, and what each colour would cost"},
      {"review", declare_review, "Grade a game move by move"},
      {"generate", declare_generate, "Make random boards with their proved par"},
      {"rate", declare_rate,
       "Give each board's par, shortest answers, score and stars, as JSON Lines"},
      {"render", declare_render, "Draw a board, or its solution, as SVG, PNG or GIF"},
      {"play", declare_play, "Play in the terminal against par, with undo, hints and a review"},
      {"judge", [judged](CLI::App& command) { return declare_judge(command, judged); },
       "Test a program for Aizu 0243 or POJ 4007, and show a small input that it fails"},
  };
}

/// Declaring every command's flags takes longer than solving most boards, so if the first word
/// names a command, the others are left out. Parsing runs the command, which sets `status`.
void add_commands(CLI::App& app, Status& status, const std::string& first_word,
                  const std::vector<std::string>& judged) {
  const std::vector<Subcommand> subcommands = all_subcommands(judged);
  const bool is_named = std::any_of(subcommands.begin(), subcommands.end(),
                                    [&](const Subcommand& one) { return one.name == first_word; });
  for (const Subcommand& one : subcommands) {
    if (!is_named || one.name == first_word) {
      CLI::App& command = *app.add_subcommand(one.name, one.summary);
      command.callback([run = one.declare(command), &status] { status = run(); });
    }
  }
  if (!is_named) {
    add_reference_commands(app);
  }
}

/// For a first word that is no command.
std::string advice_on(const std::string& word) {
  if (!status_at(word) && word.find_first_of("./\\:[") == std::string::npos) {
    return word + " is not a command (see --help)";
  }
  return "a command must come first; to solve it, run: floodit solve " + for_a_shell(word);
}

Status run_command_line(int argc, const char* const* argv) {
  Status status = Status::answered;
  CLI::App app("Solves Flood-It and KAMI boards in the fewest moves, and proves it.", "floodit");
  // On Windows, CLI11 would take a path that begins with a slash for a flag.
  app.allow_windows_style_options(false);
  app.formatter(std::make_shared<VerbatimFooter>());
  app.set_version_flag("--version", "floodit " FLOODIT_VERSION);
  app.require_subcommand(0, 1);
  const std::string first_word = argc > 1 ? argv[1] : "";
  const char* const* end = argv + argc;
  const char* const* dashes =
      first_word == "judge" ? std::find(argv, end, std::string_view("--")) : end;
  add_commands(app, status, first_word, {dashes == end ? end : dashes + 1, end});
  app.footer("Run 'floodit COMMAND --help' for a command's options and examples.");
  try {
    app.parse(static_cast<int>(dashes - argv), argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Status::answered;
  } catch (const CLI::ParseError& error) {
    const bool lacks_command = app.get_subcommands().empty() && !first_word.starts_with('-');
    complain(lacks_command ? advice_on(first_word) : std::string(error.what()) + " (see --help)");
    return Status::bad_input;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return Status::bad_input;
  }
  return status;
}

Status run_guarded(int argc, const char* const* argv) {
  try {
    return run_command_line(argc, argv);
  } catch (const Fatal& error) {
    complain(error.what());
    return error.status();
  } catch (const std::invalid_argument& error) {
    // The library has refused what the flags ask for.
    complain(with_flags(remark_of(error)));
    return Status::bad_input;
  } catch (const std::bad_alloc&) {
    complain("out of memory");
  } catch (const std::exception& error) {
    complain(std::string("internal failure: ") + error.what());
  }
  return Status::failure;
}

}  // namespace

int run_program(int argc, const char* const* argv) {
  return static_cast<int>(run_guarded(argc, argv));
}

}  // namespace floodit::cli
