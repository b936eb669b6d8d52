#include <gtest/gtest.h>

#include <bitset>

#include "support.hpp"

// clang-format off
#include "lanes/targets.hpp"
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/set_index_test.cpp"
#include <hwy/foreach_target.h>
#include "lanes/set_index-inl.hpp"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Adds enough sets to fill several blocks, forgets some, and counts the queries whose answers are
/// wrong.
template <std::size_t Words>
int wrong_answers() {
  using Set = RegionSet<Words>;
  using Plain = std::bitset<Set::capacity>;
  test::Boards random(Words);
  Slabs slabs(0);
  SetIndex<Set> index(slabs);
  std::vector<Plain> plain_sets;
  int wrong = 0;
  for (int added = 0; added < 2000; ++added) {
    if (added == 100 || added == 1400) {
      const auto forgotten = static_cast<std::ptrdiff_t>(index.forget_oldest());
      wrong += forgotten == (added == 100 ? 100 : 512) ? 0 : 1;
      plain_sets.erase(plain_sets.begin(), plain_sets.begin() + forgotten);
    }
    Set set;
    Plain plain;
    for (int member = random.between(1, 40); member > 0; --member) {
      const auto region = static_cast<std::size_t>(random.between(0, Set::capacity - 1));
      set |= Set::of(region);
      plain.set(region);
    }
    std::vector<std::size_t> expected;
    for (std::size_t number = plain_sets.size(); number-- > 0;) {
      if ((plain_sets[number] & plain).none()) {
        expected.push_back(number);
      }
    }
    std::vector<std::size_t> found;
    static_cast<void>(index.find_disjoint(set, [&](std::size_t number) {
      found.push_back(number);
      return false;
    }));
    wrong += found != expected || set.count() != plain.count() || (plain >> set.last()) != Plain(1)
                 ? 1
                 : 0;
    index.add(set, [&](std::size_t number) { wrong += number == plain_sets.size() ? 0 : 1; });
    plain_sets.push_back(plain);
  }
  return wrong;
}

int wrong_answers_of_all_widths() {
  return wrong_answers<2>() + wrong_answers<8>() + wrong_answers<16>() + wrong_answers<32>();
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace floodit::detail {

TEST(SetIndex, FindsExactlyTheDisjointSetsNewestFirst) {
  for (const InstructionSet set : test::instruction_sets()) {
    EXPECT_EQ(FLOODIT_BUILD_FOR(set, wrong_answers_of_all_widths)(), 0);
  }
}

}  // namespace floodit::detail
#endif
