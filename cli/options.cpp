#include "options.hpp"

#include <fmt/format.h>

#include "machine.hpp"

namespace floodit::cli {

Resources Limits::resources() const {
  return for_searching({threads == 0 ? usable_processors() : threads,
                        memory == 0 ? default_memory_limit() : memory});
}

Options Limits::options(Resources share, std::function<bool()> cancelled,
                        bool exact_implied) const {
  Options options;
  if (time_limit || exact || exact_implied) {
    options.time_limit = time_limit;
  }
  options.memory_limit = share.memory;
  options.threads = share.threads;
  options.cancelled = std::move(cancelled);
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
  if (read.neighbors) {
    text += read.neighbors == Neighbors::hex
                ? " --neighbors hex"
                : choice(read.neighbors == Neighbors::four, " --neighbors 4", " --neighbors 8");
  }
  text += read.wrap ? " --wrap" : "";
  text += read.wall != ReadOptions().wall ? " --wall " + read.wall : "";
  text += read.match_case ? choice(*read.match_case, " --case match", " --case ignore") : "";
  text += read.split_at_blank_rows
              ? choice(*read.split_at_blank_rows, " --blank-rows split", " --blank-rows ignore")
              : "";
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
