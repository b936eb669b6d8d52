#include "batch/limits.hpp"

#include <fmt/format.h>

#include "system/machine.hpp"
#include "system/signals.hpp"
#include "system/status.hpp"

namespace floodit::cli {

Options Limits::options() const {
  constexpr std::size_t mebibyte = std::size_t{1} << 20U;
  // Code not yet run, buffers and queues; then stacks and the allocator's slack.
  constexpr std::size_t overhead = 3 * mebibyte;
  constexpr std::size_t least_per_thread = 2 * mebibyte;
  const std::size_t fixed = resident_bytes() + overhead;
  const std::size_t whole = memory == 0 ? default_memory_limit() : memory;
  if (whole < fixed + least_per_thread) {
    throw Fatal(Status::bad_input, fmt::format("--memory-limit must be at least {}M",
                                               (fixed + least_per_thread) / mebibyte + 1));
  }
  const std::size_t spare = whole - fixed;
  const auto wanted = static_cast<std::size_t>(threads == 0 ? usable_processors() : threads);
  Options options{.memory_limit = spare / 8 * 7,
                  .threads = static_cast<int>(std::min(wanted, spare / least_per_thread)),
                  .cancelled = interrupted};
  if (time_limit || exact) {
    options.time_limit = time_limit;
  }
  return options;
}

std::string describe(const InputOptions& input) {
  std::string text = "--format " + input.read.format;
  if (!input.read.start.empty()) {
    text += " --start " + input.read.start;
  }
  const ReadOptions& read = input.read;
  const auto choice = [](bool first, const char* if_first, const char* otherwise) {
    return first ? if_first : otherwise;
  };
  text += read.neighbors ? fmt::format(" --neighbors {}", to_string(*read.neighbors)) : "";
  text += read.wrap ? " --wrap" : "";
  text += read.free ? " --free" : "";
  text += read.goal.empty() ? "" : " --goal " + read.goal;
  text += read.wall != ReadOptions().wall ? " --wall " + read.wall : "";
  text += read.match_case ? choice(*read.match_case, " --case match", " --case ignore") : "";
  text += read.split_at_blank_rows
              ? choice(*read.split_at_blank_rows, " --blank-rows split", " --blank-rows ignore")
              : "";
  text += read.skip_rows ? fmt::format(" --skip-rows {}", *read.skip_rows) : "";
  text += read.skip_columns ? fmt::format(" --skip-columns {}", *read.skip_columns) : "";
  text += read.cells.empty() ? "" : " --cells " + read.cells;
  const ScreenshotOptions& hints = read.screenshot;
  text +=
      hints.rows && hints.columns ? fmt::format(" --size {}x{}", *hints.columns, *hints.rows) : "";
  text += hints.colors ? fmt::format(" --colors {}", *hints.colors) : "";
  text += hints.crop ? fmt::format(" --crop {},{},{},{}", hints.crop->x, hints.crop->y,
                                   hints.crop->width, hints.crop->height)
                     : "";
  if (input.shard.count > 1) {
    text += fmt::format(" --shard {}/{}", input.shard.index, input.shard.count);
  }
  return text;
}

}  // namespace floodit::cli
