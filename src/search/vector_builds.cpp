// Compiles the vector code for each instruction set, and chooses among the builds. It is one file
// because Highway's headers take seconds to compile.

// clang-format off
#include "lanes/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/vector_builds.cpp"
#include <hwy/foreach_target.h>
#include "lanes/distance_scorer-inl.hpp"
#include "search/exact/prover-inl.hpp"
#include "search/free/grower-inl.hpp"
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

std::unique_ptr<DistanceScorer> create_scorer(const RegionGraph& graph) {
  return std::make_unique<SlicedScorer>(graph);
}

std::unique_ptr<Grower> create_grower(const Slots& slots, const Blobs& blobs,
                                      std::optional<Shade> goal) {
  return std::make_unique<VectorGrower>(slots, blobs, goal);
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodit::detail {

std::unique_ptr<Prover> Prover::create(const Tail& tail, std::size_t memory, InstructionSet set,
                                       ProofLog* log) {
  return FLOODIT_BUILD_FOR(set, create_prover)(tail, memory, log);
}

std::unique_ptr<DistanceScorer> DistanceScorer::create(const RegionGraph& graph,
                                                       InstructionSet set) {
  return FLOODIT_BUILD_FOR(set, create_scorer)(graph);
}

std::unique_ptr<Grower> Grower::create(const Slots& slots, const Blobs& blobs,
                                       std::optional<Shade> goal, InstructionSet set) {
  return FLOODIT_BUILD_FOR(set, create_grower)(slots, blobs, goal);
}

}  // namespace floodit::detail
#endif
