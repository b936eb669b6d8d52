#include "output/reference.hpp"

#include "commands/commands.hpp"
#include "commands/flags.hpp"

namespace floodit::cli {
namespace {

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

}  // namespace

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

}  // namespace floodit::cli
