#pragma once

#include <optional>
#include <string>
#include <vector>

namespace floodit::cli {

/// A key is its ASCII code, or one of these.
enum SpecialKey : int { arrow_up = 256, arrow_down, arrow_right, arrow_left };

struct WindowSize {
  int rows = 24;
  int columns = 80;

  friend bool operator==(const WindowSize&, const WindowSize&) = default;
};

/// Whether what follows is defined.
#ifdef _WIN32
inline constexpr bool has_full_screen = false;
#else
inline constexpr bool has_full_screen = true;
#endif

/// Throws `Fatal` unless the process has a terminal that can move its cursor.
void require_terminal();

/// The terminal, taken over for single keys and a screen of its own. It is given back on
/// destruction, on any signal that ends the process, and while the process is suspended.
/// Only one may exist at a time.
class FullScreen {
 public:
  FullScreen();
  FullScreen(const FullScreen&) = delete;
  FullScreen& operator=(const FullScreen&) = delete;
  ~FullScreen();

  [[nodiscard]] WindowSize size() const;
  /// Writes nothing if the screen shows these lines already.
  void show(const std::vector<std::string>& lines);
  /// Waits only for a moment, so that the caller can look at its other work.
  /// Throws `Fatal` if the terminal is gone.
  std::optional<int> next_key();

 private:
  void handle_suspension();
  [[nodiscard]] std::optional<int> next_byte() const;

  int descriptor_;
  std::vector<std::string> shown_;
  WindowSize shown_size_;
};

}  // namespace floodit::cli
