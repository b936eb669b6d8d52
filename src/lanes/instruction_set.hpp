#pragma once

namespace floodit::detail {

/// The builds of the vector code. Each needs all that those before it need.
enum class InstructionSet {
  /// Whatever the compiler was told to assume: plain words, or NEON or WebAssembly's SIMD.
  portable,
  avx2,
};

InstructionSet best_instruction_set();

}  // namespace floodit::detail
