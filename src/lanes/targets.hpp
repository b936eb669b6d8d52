// Chooses the instruction sets. Include it before any Highway header.
//
// A file that ends in -inl.hpp is compiled once for each instruction set, into a namespace of
// its own. It includes all other headers before HWY_BEFORE_NAMESPACE(), so that shared inline
// functions are only ever compiled for the baseline processor.
#pragma once

#ifdef __x86_64__
// A processor with AVX-512 runs the AVX2 code, and one without AVX2 the portable code. A set is
// built only if the checks can run it, and their emulator has no AVX-512. Newer sets have lower
// bits.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | (HWY_AVX2 - 1))
#else
// Scalable vectors cannot be members of a struct, and nothing chooses among the rest.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#define HWY_COMPILE_ONLY_STATIC 1
#endif
// Highway's assertions would need its library.
#define HWY_IS_DEBUG_BUILD 0

#include "lanes/instruction_set.hpp"

namespace floodit::detail {

template <class Function>
Function* choose_build(InstructionSet set, Function* portable, decltype(portable) avx2) {
  return set == InstructionSet::avx2 && avx2 != nullptr ? avx2 : portable;
}

}  // namespace floodit::detail

/// The build of a function for an instruction set, or the portable one if that was not compiled.
#define FLOODIT_BUILD_FOR(set, function) \
  choose_build(set, &HWY_STATIC_DISPATCH(function), HWY_CHOOSE_AVX2(function))
