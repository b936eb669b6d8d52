#pragma once

#include <CLI/CLI.hpp>

#include "system/status.hpp"

namespace floodit::cli {

using Run = std::function<Status()>;

// Each gives a command its flags and examples, and returns what to run once they are parsed.
Run declare_solve(CLI::App& command);
Run declare_verify(CLI::App& command);
Run declare_convert(CLI::App& command);
Run declare_hint(CLI::App& command);
Run declare_review(CLI::App& command);
Run declare_generate(CLI::App& command);
Run declare_rate(CLI::App& command);
Run declare_render(CLI::App& command);
Run declare_play(CLI::App& command);
/// `program` is the words after `--`, some of which CLI11 would take apart.
Run declare_judge(CLI::App& command, std::vector<std::string> program);
/// `completion` and `man`, which describe the others.
void add_reference_commands(CLI::App& app);

}  // namespace floodit::cli
