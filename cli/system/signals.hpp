#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace floodit::cli {

/// All that SIGINT and SIGTERM do, or Windows's Ctrl-C and Ctrl-Break.
void note_signal();

[[nodiscard]] bool interrupted();

/// Throws `Fatal`, with no message, if a signal has come.
void stop_if_interrupted();

/// For work that has no best so far to print. While this lives, a signal ends the process at once,
/// with status 130 and without running destructors.
class QuickExit {
 public:
  /// `last_words` is called first, on another thread.
  explicit QuickExit(std::function<void()> last_words = [] {});
  QuickExit(const QuickExit&) = delete;
  QuickExit& operator=(const QuickExit&) = delete;
  ~QuickExit();

  /// The exit waits while this is held.
  [[nodiscard]] std::unique_lock<std::mutex> put_off() { return std::unique_lock(mutex_); }

 private:
  void watch();

  std::function<void()> last_words_;
  std::mutex mutex_;
  std::condition_variable ending_;
  bool ended_ = false;
  std::thread watcher_;
};

}  // namespace floodit::cli
