#pragma once

#include "system/status.hpp"

namespace floodit::cli {

/// Parses the arguments and runs the command that they name.
Status run_command_line(int argc, char** argv);

}  // namespace floodit::cli
