#include "output/reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace floodit::cli {
namespace {

bool is_option(const Flag& flag) { return flag.name.starts_with("--"); }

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

std::string bash_script(const std::vector<CommandEntry>& commands) {
  std::string names;
  std::string values;
  std::string flags;
  for (const CommandEntry& command : commands) {
    names += command.name + ' ';
    std::string own;
    for (const Flag& flag : command.flags) {
      if (is_option(flag)) {
        own += flag.name + ' ';
      }
      if (!flag.choices.empty()) {
        values +=
            fmt::format("    '{} {}') words='{}' ;;\n", command.name,
                        is_option(flag) ? flag.name : command.name, fmt::join(flag.choices, " "));
      }
    }
    flags += fmt::format("      {}) words='{}' ;;\n", command.name, own);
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

std::string fish_script(const std::vector<CommandEntry>& commands) {
  std::string script;
  for (const CommandEntry& command : commands) {
    script += fmt::format("complete -c floodit -f -n __fish_use_subcommand -a {} -d {}\n",
                          command.name, for_fish(command.help));
    for (const Flag& flag : command.flags) {
      if (is_option(flag)) {
        const std::string value =
            flag.choices.empty() ? " -r" : fmt::format(" -x -a '{}'", fmt::join(flag.choices, " "));
        script += fmt::format(
            "complete -c floodit -n '__fish_seen_subcommand_from {}' -l {}{} -d {}\n", command.name,
            flag.name.substr(2), flag.value.empty() ? "" : value, for_fish(flag.help));
      }
    }
  }
  return script;
}

}  // namespace

std::string man_page(const std::vector<CommandEntry>& commands) {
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
  for (const CommandEntry& command : commands) {
    page += fmt::format(".SH \"FLOODIT {}\"\n{}.\n", command.name, for_roff(command.help));
    for (const Flag& flag : command.flags) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", for_roff(flag.name),
                          for_roff(flag.value), for_roff(flag.help));
    }
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", for_roff(command.examples));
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

std::string completion_script(const std::vector<CommandEntry>& commands, const std::string& shell) {
  if (shell == "fish") {
    return fish_script(commands);
  }
  return (shell == "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "") +
         bash_script(commands);
}

}  // namespace floodit::cli
