#pragma once

#include <cstddef>

#include "lanes/instruction_set.hpp"

namespace floodit::detail {

/// What a search may use of the machine.
struct Resources {
  std::size_t threads;
  std::size_t memory;
  InstructionSet instruction_set;

  [[nodiscard]] Resources with_memory_quarters(std::size_t quarters) const {
    return {threads, memory / 4 * quarters, instruction_set};
  }
};

}  // namespace floodit::detail
