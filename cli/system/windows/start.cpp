#include "system/start.hpp"

#include <vector>

#include "system/signals.hpp"
#include "system/windows/text.hpp"

#ifdef __MINGW32__
// Windows's shells leave it to the program to expand *.txt.
extern "C" {
int _dowildcard = -1;  // NOLINT(readability-identifier-naming,bugprone-reserved-identifier)
}
#endif

namespace floodit::cli {
namespace {

/// A second press is left to Windows, which ends the process even if a write has stalled.
BOOL WINAPI on_console_event(DWORD event) {
  const bool is_ours = (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && !interrupted();
  note_signal();
  return is_ours ? TRUE : FALSE;
}

void allow_escape_sequences() {
  for (const DWORD output : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(output), &mode)) {
      SetConsoleMode(GetStdHandle(output), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

}  // namespace
}  // namespace floodit::cli

// The arguments of `main` would be in the user's code page.
int wmain(int argc, wchar_t** wide_argv) {
  floodit::cli::allow_escape_sequences();
  SetConsoleCtrlHandler(floodit::cli::on_console_event, TRUE);
  std::vector<std::string> arguments(static_cast<std::size_t>(argc));
  std::vector<const char*> argv;
  for (std::string& argument : arguments) {
    argument = floodit::cli::narrowed(*wide_argv++);
    argv.push_back(argument.c_str());
  }
  return floodit::cli::run_program(argc, argv.data());
}
