// The man page and the completion scripts, made from the flags that the commands declare.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands/commands.hpp"
#include "commands/flags.hpp"

namespace floodit::cli {
namespace {

bool is_option(const CLI::Option& flag) { return flag.get_name().starts_with("--"); }

std::string value_name(const CLI::Option& flag) {
  return flag.get_expected_min() == 0 ? "" : flag.get_type_name();
}

/// With blanks between them; empty unless there are several.
std::string choices_of(CLI::Option& flag) {
  if (flag.get_name() == "--format") {
    return fmt::format("{}", fmt::join(readable_formats(), " "));
  }
  try {
    const std::string names = flag.get_validator(0)->get_name();
    return names.find(' ') == std::string::npos ? "" : names;
  } catch (const CLI::OptionNotFound&) {
    return "";
  }
}

std::string for_roff(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (c == '\'') {
      escaped += "\\(aq";
    } else {
      escaped += c == '-' || c == '\\' ? std::string{'\\', c} : std::string{c};
    }
  }
  return escaped;
}

std::string bash_script(CLI::App& app) {
  std::string names;
  std::string values;
  std::string flags;
  for (CLI::App* command : app.get_subcommands({})) {
    names += command->get_name() + ' ';
    std::string own;
    for (CLI::Option* flag : command->get_options()) {
      if (is_option(*flag)) {
        own += flag->get_name() + ' ';
      }
      if (const std::string choices = choices_of(*flag); !choices.empty()) {
        values += fmt::format("    '{} {}') words='{}' ;;\n", command->get_name(),
                              is_option(*flag) ? flag->get_name() : command->get_name(), choices);
      }
    }
    flags += fmt::format("      {}) words='{}' ;;\n", command->get_name(), own);
  }
  return fmt::format(R"(_floodit() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}  esac
  if ((COMP_CWORD == 1)); then
    words='{}--help --version'
  elif [[ $current == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _floodit floodit
)",
                     values, names, flags);
}

std::string for_fish(std::string_view text) {
  std::string quoted = "'";
  for (const char c : text) {
    quoted += c == '\'' || c == '\\' ? std::string{'\\', c} : std::string{c};
  }
  return quoted + '\'';
}

std::string fish_script(CLI::App& app) {
  std::string script;
  for (CLI::App* command : app.get_subcommands({})) {
    script += fmt::format("complete -c floodit -f -n __fish_use_subcommand -a {} -d {}\n",
                          command->get_name(), for_fish(command->get_description()));
    for (CLI::Option* flag : command->get_options()) {
      if (is_option(*flag)) {
        const std::string choices = choices_of(*flag);
        const std::string value = choices.empty() ? " -r" : " -x -a '" + choices + "'";
        script +=
            fmt::format("complete -c floodit -n '__fish_seen_subcommand_from {}' -l {}{} -d {}\n",
                        command->get_name(), flag->get_name().substr(2),
                        value_name(*flag).empty() ? "" : value, for_fish(flag->get_description()));
      }
    }
  }
  return script;
}

std::string man_page(CLI::App& app) {
  std::string page = ".TH FLOODIT 1 \"\" \"floodit " FLOODIT_VERSION R"("
.SH NAME
floodit \- solve Flood\-It boards in the fewest moves, and prove it
.SH SYNOPSIS
.B floodit
.I COMMAND
.RI [ OPTION ...]
.RI [ FILE ...]
.SH DESCRIPTION
A move recolours the start cell's region. The job is to make the board one colour in the fewest.
In the free game, as in KAMI, a move recolours any region.
Boards may be text in many formats, game IDs, links, saves or screenshots.
An answer that is not proved optimal always says so.
)";
  for (CLI::App* command : app.get_subcommands({})) {
    page += fmt::format(".SH \"FLOODIT {}\"\n{}.\n", command->get_name(),
                        for_roff(command->get_description()));
    for (CLI::Option* flag : command->get_options()) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", for_roff(flag->get_name()),
                          for_roff(value_name(*flag)), for_roff(flag->get_description()));
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", for_roff(command->get_footer()));
  }
  return page + R"(.SH "EXIT STATUS"
0 answered; 1 a definite no; 2 bad usage or input; 3 a requested proof or decision was not reached;
4 internal or output failure; 130 interrupted, after printing the best so far.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If not empty, nothing is coloured.
)";
}

std::string completion_script(CLI::App& app, const std::string& shell) {
  if (shell == "fish") {
    return fish_script(app);
  }
  return (shell == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "") + bash_script(app);
}

}  // namespace

void add_reference_commands(CLI::App& app) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& completion = *app.add_subcommand("completion", "Print a completion script for a shell");
  add_value(completion, "SHELL", "", *shell, "bash, zsh or fish")
      ->required()
      ->check(one_of({"bash", "zsh", "fish"}));
  completion.footer("Examples:\n  source <(floodit completion bash)");
  completion.callback([&app, shell] { OutputFile().write(completion_script(app, *shell)); });

  CLI::App& man = *app.add_subcommand("man", "Print the man page");
  man.footer("Examples:\n  floodit man > floodit.1");
  man.callback([&app] { OutputFile().write(man_page(app)); });
}

}  // namespace floodit::cli
