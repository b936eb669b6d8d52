#include "batch/limits.hpp"

#include <fmt/format.h>

#include "system/machine.hpp"
#include "system/signals.hpp"

namespace floodit::cli {

Options Limits::options() const {
  constexpr std::size_t mebibyte = std::size_t{1} << 20U;
  // Code not yet run, buffers and queues; then stacks and the allocator's slack.
  constexpr std::size_t overhead = 3 * mebibyte;
  constexpr std::size_t least_per_thread = 2 * mebibyte;
  const std::size_t fixed = resident_bytes() + overhead;
  const std::size_t whole = memory == 0 ? default_memory_limit() : memory;
  if (whole < fixed + least_per_thread) {
    refuse(fmt::format("--memory-limit must be at least {}M",
                       (fixed + least_per_thread) / mebibyte + 1));
  }
  const std::size_t spare = whole - fixed;
  const auto wanted = static_cast<std::size_t>(threads == 0 ? usable_processors() : threads);
  return {.time_limit = seconds(),
          .memory_limit = spare / 8 * 7,
          .threads = static_cast<int>(std::min(wanted, spare / least_per_thread)),
          .cancelled = interrupted};
}

}  // namespace floodit::cli
