#pragma once

#include <string>
#include <vector>

namespace floodit::cli {

/// The command line's own description of itself, from which the man page and completions are made.
struct Flag {
  /// `--name`, or `FILE` and the like for a positional argument.
  std::string name;
  /// Empty if it takes none.
  std::string value;
  std::string help;
  std::vector<std::string> choices;
};

struct CommandEntry {
  std::string name;
  std::string help;
  std::string examples;
  std::vector<Flag> flags;
};

std::string man_page(const std::vector<CommandEntry>& commands);
/// `shell` is "bash", "zsh" or "fish".
std::string completion_script(const std::vector<CommandEntry>& commands, const std::string& shell);

}  // namespace floodit::cli
