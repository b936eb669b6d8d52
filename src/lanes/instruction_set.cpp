#include "lanes/instruction_set.hpp"

namespace floodit::detail {

// Highway's own detection lives in a shared library that spends milliseconds calibrating a timer
// as it loads, which is the time of dozens of boards. So only its headers are used.
InstructionSet best_instruction_set() {
#if defined(__x86_64__) && defined(__GNUC__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

}  // namespace floodit::detail
