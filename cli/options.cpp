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
  if (input.shard.count > 1) {
    text += fmt::format(" --shard {}/{}", input.shard.index, input.shard.count);
  }
  return text;
}

}  // namespace floodit::cli
