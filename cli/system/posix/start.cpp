#include "system/start.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

#include "system/signals.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace floodit::cli {
namespace {

/// Makes the allocator keep small blocks for the next board and hand back large ones.
void tune_allocator() {
#ifdef __GLIBC__
  // NOLINTBEGIN(concurrency-mt-unsafe): no other thread has started.
  mallopt(M_MMAP_THRESHOLD, 512 << 10);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
  // NOLINTEND(concurrency-mt-unsafe)
#endif
}

/// Keeps a closed standard output or error unwritable, or the next file opened would get its text.
void reserve_closed_outputs() {
  for (const int output : {STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(output, F_GETFD) >= 0) {
      continue;
    }
    if (const int null = open("/dev/null", O_RDONLY); null >= 0 && null != output) {
      dup2(null, output);
      close(null);
    }
  }
}

extern "C" void on_signal(int /*number*/) { note_signal(); }

/// A closed pipe or a file-size limit then shows as a failed write.
void catch_signals() {
  struct sigaction action {};
  action.sa_handler = on_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  action.sa_handler = SIG_IGN;
  sigaction(SIGPIPE, &action, nullptr);
  sigaction(SIGXFSZ, &action, nullptr);
}

}  // namespace
}  // namespace floodit::cli

int main(int argc, char** argv) {
  floodit::cli::tune_allocator();
  floodit::cli::reserve_closed_outputs();
  floodit::cli::catch_signals();
  return floodit::cli::run_program(argc, argv);
}
