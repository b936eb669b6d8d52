// Each system's start.cpp has `main`. It prepares the standard streams, sends the requests to stop
// to `note_signal`, and calls this.
#pragma once

namespace floodit::cli {

/// The arguments are UTF-8 on Windows. Gives the exit status.
int run_program(int argc, const char* const* argv);

}  // namespace floodit::cli
