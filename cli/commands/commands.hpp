// Each adds a command with its flags. Parsing runs the one that is named, which sets `status`.
#pragma once

#include <CLI/CLI.hpp>

#include "system/status.hpp"

namespace floodit::cli {

void add_solve_command(CLI::App& app, Status& status);
void add_verify_command(CLI::App& app, Status& status);
void add_convert_command(CLI::App& app, Status& status);
void add_hint_command(CLI::App& app, Status& status);
void add_review_command(CLI::App& app, Status& status);
void add_generate_command(CLI::App& app, Status& status);
void add_rate_command(CLI::App& app, Status& status);
void add_render_command(CLI::App& app, Status& status);
void add_play_command(CLI::App& app, Status& status);
/// `completion` and `man`, which describe the others.
void add_reference_commands(CLI::App& app);

}  // namespace floodit::cli
