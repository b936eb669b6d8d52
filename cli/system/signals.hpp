#pragma once

namespace floodit::cli {

/// From now on SIGINT and SIGTERM only set a flag, and a closed pipe or a file-size limit shows
/// as a failed write.
void catch_signals();

[[nodiscard]] bool interrupted();

/// Throws `Fatal`, with no message, if a signal has come.
void stop_if_interrupted();

}  // namespace floodit::cli
