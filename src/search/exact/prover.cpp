#include "search/exact/prover.hpp"

// clang-format off
#include "lanes/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/exact/prover.cpp"
#include <hwy/foreach_target.h>
#include "search/exact/prover-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

template <std::size_t Words, std::size_t... Wider>
std::unique_ptr<Prover> create_narrowest(const Tail& tail, std::size_t memory, ProofLog* log) {
  if constexpr (sizeof...(Wider) > 0) {
    if (tail.regions.size() > RegionSet<Words>::capacity) {
      return create_narrowest<Wider...>(tail, memory, log);
    }
  }
  // make_unique would compile a pointer type for each width.
  return std::unique_ptr<Prover>(new CoreProver<RegionSet<Words>>(tail, memory, log));
}

std::unique_ptr<Prover> create_prover(const Tail& tail, std::size_t memory, ProofLog* log) {
#if HWY_ARCH_X86 && HWY_TARGET > HWY_AVX2
  // Few processors lack AVX2, and every width adds to the time that a build takes.
  return create_narrowest<8, Prover::max_regions / 64>(tail, memory, log);
#else
  return create_narrowest<2, 4, 8, 16, 32, Prover::max_regions / 64>(tail, memory, log);
#endif
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodit::detail {

std::size_t Prover::least_memory(std::size_t regions) {
  // The table of neighbours, and as much again several times over for cores and frames.
  return std::max<std::size_t>(regions * regions / 2, regions * 1024);
}

std::unique_ptr<Prover> Prover::create(const Tail& tail, std::size_t memory, InstructionSet set,
                                       ProofLog* log) {
  return FLOODIT_BUILD_FOR(set, create_prover)(tail, memory, log);
}

}  // namespace floodit::detail
#endif
