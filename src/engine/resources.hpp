#pragma once

#include <cstddef>

#include "lanes/instruction_set.hpp"
#include "search/exact/proof_log.hpp"

namespace floodit::detail {

/// What a search may use.
struct Resources {
  std::size_t threads;
  std::size_t memory;
  InstructionSet instruction_set;
  /// Null unless a certificate is wanted.
  ProofLog* proof_log;

  [[nodiscard]] Resources with_memory_quarters(std::size_t quarters) const {
    return {threads, memory / 4 * quarters, instruction_set, proof_log};
  }
};

}  // namespace floodit::detail
