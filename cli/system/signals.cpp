#include "system/signals.hpp"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <utility>

#include "system/console.hpp"
#include "system/status.hpp"

namespace floodit::cli {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

void note_signal() { signalled = true; }

bool interrupted() { return signalled.load(std::memory_order_relaxed); }

void stop_if_interrupted() {
  if (interrupted()) {
    throw Fatal(Status::interrupted, "");
  }
}

QuickExit::QuickExit(std::function<void()> last_words)
    : last_words_(std::move(last_words)), watcher_([this] { watch(); }) {}

QuickExit::~QuickExit() {
  {
    const std::lock_guard lock(mutex_);
    ended_ = true;
  }
  ending_.notify_one();
  watcher_.join();
}

void QuickExit::watch() {
  constexpr std::chrono::milliseconds interval(20);
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, interval, [&] { return ended_; })) {
    if (!interrupted()) {
      continue;
    }
    Status status = Status::interrupted;
    try {
      last_words_();
    } catch (const Fatal& error) {
      complain(error.what());
      status = error.status();
    }
    std::_Exit(static_cast<int>(status));
  }
}

}  // namespace floodit::cli
