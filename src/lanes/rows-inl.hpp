// Rows whose length is known only at run time: distances as bytes, and the rows of `BitColumns`.
#if defined(FLOODIT_LANES_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_ROWS_INL
#undef FLOODIT_LANES_ROWS_INL
#else
#define FLOODIT_LANES_ROWS_INL
#endif

#include <span>

#include "lanes/bit_columns.hpp"
#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// One bit for each set of a block of `BitColumns`.
using ColumnSet = RegionSet<BitColumns::row_words>;

/// The block's sets that have any of the members.
HWY_INLINE ColumnSet sets_with_any(const std::uint64_t* block,
                                   std::span<const std::uint16_t> members) {
  ColumnSet found = ColumnSet::none();
  for (const std::size_t member : members) {
    found |= ColumnSet::from_words(block + member * BitColumns::row_words);
  }
  return found;
}

/// Whether one of the block's sets has all the members, whose number must be a multiple of 4.
HWY_INLINE bool has_set_with_all(const std::uint64_t* block,
                                 std::span<const std::uint16_t> members) {
  ColumnSet left = ColumnSet::full();
  for (std::size_t next = 0; next < members.size(); next += 4) {
    for (std::size_t step = 0; step < 4; ++step) {
      left = left & ColumnSet::from_words(block + members[next + step] * BitColumns::row_words);
    }
    if (left.empty()) {
      return false;
    }
  }
  return true;
}

/// Requires a multiple of 32 bytes. `result` may be either of the others.
HWY_INLINE void least_of(const std::uint8_t* first, const std::uint8_t* second, std::size_t count,
                         std::uint8_t* result) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    hn::StoreU(hn::Min(hn::LoadU(tag, first + at), hn::LoadU(tag, second + at)), tag, result + at);
  }
}

/// The least of the chosen rows of a table, each of `count` bytes, a multiple of 32.
HWY_INLINE void least_of_rows(const std::uint8_t* table, std::span<const std::uint16_t> rows,
                              std::size_t count, std::uint8_t* result) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    auto least = hn::Set(tag, 255);
    for (const std::size_t row : rows) {
      least = hn::Min(least, hn::LoadU(tag, table + row * count + at));
    }
    hn::StoreU(least, tag, result + at);
  }
}

/// For two rows of a byte for each set of a block, the sets whose bytes add up to at most `most`.
/// Each row's bytes count for no more than its cap.
HWY_INLINE ColumnSet sets_with_sum_at_most(std::uint8_t most, const std::uint8_t* first,
                                           std::uint8_t first_cap, const std::uint8_t* second,
                                           std::uint8_t second_cap) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  ColumnSet::WordArray words{};
  for (std::size_t at = 0; at < BitColumns::block_size; at += hn::Lanes(tag)) {
    const auto sum =
        hn::SaturatedAdd(hn::Min(hn::LoadU(tag, first + at), hn::Set(tag, first_cap)),
                         hn::Min(hn::LoadU(tag, second + at), hn::Set(tag, second_cap)));
    words[at / 64] |= std::uint64_t{mask_bits(tag, hn::Eq(hn::Min(sum, hn::Set(tag, most)), sum))}
                      << (at % 64);
  }
  return ColumnSet::from_words(words.data());
}

/// Sets to 0 the bytes that have a bit in the set. Requires a multiple of 32 bytes.
HWY_INLINE void clear_members(const std::uint64_t* set, std::size_t count, std::uint8_t* row) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  for (std::size_t at = 0; at < count; at += hn::Lanes(tag)) {
    const std::uint64_t bits = set[at / 64] >> (at % 64);
    const auto is_member = hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
    hn::StoreU(hn::IfThenZeroElse(is_member, hn::LoadU(tag, row + at)), tag, row + at);
  }
}

/// Some places, seen from a source.
struct Survey {
  static constexpr std::uint32_t horizon = 31;

  /// Bit d says whether a place is at distance d. Any beyond the horizon counts as on it.
  std::uint32_t distances = 0;
  /// The farthest place and its distance; 0 and 0 if there is none.
  std::uint32_t farthest = 0;
  std::uint32_t reach = 0;
};

/// Surveys the places from `begin` to `end`, multiples of 8, whose `depth` is not 0. The distance
/// to each is `direct`, or `detour` plus its depth if that is less.
HWY_INLINE Survey survey(const std::uint8_t* direct, const std::uint8_t* depth,
                         std::uint32_t detour, std::uint32_t begin, std::uint32_t end) {
  const hn::CappedTag<std::uint32_t, 8> tag;
  const hn::Rebind<std::uint8_t, decltype(tag)> bytes;
  constexpr auto lanes = static_cast<std::uint32_t>(hn::MaxLanes(tag));
  auto distances = hn::Zero(tag);
  auto farthest = hn::Zero(tag);
  auto places = hn::Iota(tag, begin);
  for (std::uint32_t at = begin; at < end; at += lanes) {
    const auto deep = hn::PromoteTo(tag, hn::LoadU(bytes, depth + at));
    const auto is_inside = hn::Eq(deep, hn::Zero(tag));
    const auto distance = hn::Min(hn::PromoteTo(tag, hn::LoadU(bytes, direct + at)),
                                  hn::Add(deep, hn::Set(tag, detour)));
    distances = hn::Or(distances, hn::Shl(hn::IfThenZeroElse(is_inside, hn::Set(tag, 1)),
                                          hn::Min(distance, hn::Set(tag, Survey::horizon))));
    farthest = hn::Max(farthest,
                       hn::IfThenZeroElse(is_inside, hn::Or(hn::ShiftLeft<16>(distance), places)));
    places = hn::Add(places, hn::Set(tag, lanes));
  }
  std::array<std::uint32_t, lanes> parts;
  hn::StoreU(distances, tag, parts.data());
  const std::uint32_t key = hn::GetLane(hn::MaxOfLanes(tag, farthest));
  Survey found{0, key & 0xFFFFU, key >> 16U};
  for (const std::uint32_t part : parts) {
    found.distances |= part;
  }
  return found;
}

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
