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

template <class Lane, std::uint32_t... SmallBands>
std::unique_ptr<Prover> create_for_lanes(const Tail& tail, std::size_t memory, ProofLog* log) {
  // make_unique would compile a pointer type for each form.
  Prover* prover = nullptr;
#if !HWY_ARCH_X86 || HWY_TARGET <= HWY_AVX2
  // Few processors lack AVX2, and every form adds to the time that a build takes.
  const auto try_small = [&]<class Small>(Small* /*form*/) {
    if (tail.layout.groups.size() == 1 && tail.layout.bands() == Small::bands) {
      prover = new CoreProver<Small>(tail, memory, log);
    }
  };
  (try_small(static_cast<Form<Lane, SmallBands>*>(nullptr)), ...);
#endif
  return std::unique_ptr<Prover>(
      prover != nullptr ? prover : new CoreProver<Form<Lane, 0>>(tail, memory, log));
}

std::unique_ptr<Prover> create_prover(const Tail& tail, std::size_t memory, ProofLog* log) {
  switch (tail.layout.lane_bits) {
    case 16:
      return create_for_lanes<std::uint16_t, 1>(tail, memory, log);
    case 32:
      return create_for_lanes<std::uint32_t, 1, 2>(tail, memory, log);
    default:
      return create_for_lanes<std::uint64_t, 2>(tail, memory, log);
  }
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
