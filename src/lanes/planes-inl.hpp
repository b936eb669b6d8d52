// Arithmetic on 512 numbers at once. They are bit-sliced: block p, a plane, holds bit p of each.
#if defined(FLOODIT_LANES_PLANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_PLANES_INL
#undef FLOODIT_LANES_PLANES_INL
#else
#define FLOODIT_LANES_PLANES_INL
#endif

#include "lanes/distance_scorer.hpp"
#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

using Block = DistanceScorer::Block;
/// A block in registers.
using LaneSet = RegionSet<DistanceScorer::lanes / 64>;

HWY_INLINE LaneSet load(const Block& block) { return LaneSet::from_words(block.words.data()); }
HWY_INLINE void store(const LaneSet& set, Block& block) { set.to_words(block.words.data()); }

HWY_INLINE void add_lane(Block& block, std::size_t lane) {
  block.words[lane / 64] |= std::uint64_t{1} << (lane % 64);
}

HWY_INLINE LaneSet nonzero_lanes(const Block* numbers, std::size_t planes) {
  LaneSet any = LaneSet::none();
  for (std::size_t plane = 0; plane < planes; ++plane) {
    any |= load(numbers[plane]);
  }
  return any;
}

HWY_INLINE LaneSet unequal_lanes(const Block* first, const Block* second, std::size_t planes) {
  LaneSet unequal = LaneSet::none();
  for (std::size_t plane = 0; plane < planes; ++plane) {
    unequal |= load(first[plane]) ^ load(second[plane]);
  }
  return unequal;
}

/// Where the first number is less than the second.
HWY_INLINE LaneSet lesser_lanes(const Block* first, const Block* second, std::size_t planes) {
  LaneSet lesser = LaneSet::none();
  for (std::size_t plane = 0; plane < planes; ++plane) {
    const LaneSet differ = load(first[plane]) ^ load(second[plane]);
    lesser = (lesser - differ) | (differ & load(second[plane]));
  }
  return lesser;
}

HWY_INLINE void lower_to(const Block* offered, std::size_t planes, Block* numbers) {
  const LaneSet lesser = lesser_lanes(offered, numbers, planes);
  for (std::size_t plane = 0; plane < planes; ++plane) {
    store((load(numbers[plane]) - lesser) | (load(offered[plane]) & lesser), numbers[plane]);
  }
}

HWY_INLINE void subtract_one(const Block* before, const LaneSet& where, std::size_t planes,
                             Block* after) {
  LaneSet borrow = where;
  for (std::size_t plane = 0; plane < planes; ++plane) {
    const LaneSet bit = load(before[plane]);
    store(bit ^ borrow, after[plane]);
    borrow -= bit;
  }
}

/// The sum of the numbers in some lanes.
HWY_INLINE std::uint64_t sum_of(const Block* numbers, std::size_t planes, const Block& where) {
  const hn::CappedTag<std::uint64_t, LaneSet::word_count> tag;
  auto sum = hn::Zero(tag);
  for (std::size_t plane = planes; plane-- > 0;) {
    sum = hn::Add(sum, sum);
    for (std::size_t word = 0; word < LaneSet::word_count; word += hn::Lanes(tag)) {
      sum = hn::Add(sum, hn::PopulationCount(hn::And(hn::Load(tag, &numbers[plane].words[word]),
                                                     hn::Load(tag, &where.words[word]))));
    }
  }
  return hn::GetLane(hn::SumOfLanes(tag, sum));
}

HWY_INLINE std::size_t count_differences(const Block& first, const Block& second) {
  std::size_t count = 0;
  for (std::size_t word = 0; word < LaneSet::word_count; ++word) {
    count += hwy::PopCount(first.words[word] ^ second.words[word]);
  }
  return count;
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
