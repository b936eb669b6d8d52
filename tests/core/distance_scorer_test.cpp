#include "lanes/distance_scorer.hpp"

#include <gtest/gtest.h>

#include "scorer_oracle.hpp"

namespace floodit::test {
namespace {

TEST(DistanceScorer, MatchesPlainSearchesOnEveryInstructionSet) {
  for (const auto set : instruction_sets()) {
    EXPECT_EQ(scorer_fault(set), "") << "instruction set " << static_cast<int>(set);
  }
}

}  // namespace
}  // namespace floodit::test
