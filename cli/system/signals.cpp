#include "system/signals.hpp"

#include <atomic>
#include <csignal>

#include "system/status.hpp"

namespace floodit::cli {
namespace {

std::atomic<bool> signalled = false;

extern "C" void note_signal(int /*number*/) { signalled = true; }

}  // namespace

void catch_signals() {
  struct sigaction action {};
  action.sa_handler = note_signal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  action.sa_handler = SIG_IGN;
  sigaction(SIGPIPE, &action, nullptr);
  sigaction(SIGXFSZ, &action, nullptr);
}

bool interrupted() { return signalled.load(std::memory_order_relaxed); }

void stop_if_interrupted() {
  if (interrupted()) {
    throw Fatal(Status::interrupted, "");
  }
}

}  // namespace floodit::cli
