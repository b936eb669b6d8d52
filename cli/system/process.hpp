#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::cli {

/// Another program, run with no shell. It and all that it starts are killed when this ends, and
/// also if floodit is killed. The folders posix and windows each define it.
class Process {
 public:
  /// `input` is all of its standard input, and must fit in a pipe: 8 KiB at most. Throws `Fatal` if
  /// it cannot be started.
  Process(const std::vector<std::string>& command, std::string_view input);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits a moment, and appends what it has written since. Once it has ended and all is read, this
  /// says how it failed, as in "exited with status 3", or gives an empty text if it did not.
  std::optional<std::string> poll(std::string& output, std::string& errors);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace floodit::cli
