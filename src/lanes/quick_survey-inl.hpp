#if defined(FLOODIT_LANES_QUICK_SURVEY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_QUICK_SURVEY_INL
#undef FLOODIT_LANES_QUICK_SURVEY_INL
#else
#define FLOODIT_LANES_QUICK_SURVEY_INL
#endif

#include <algorithm>
#include <vector>

#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Surveys up to 8 colours at once, each from a source of its own, but only as far as 15.
class QuickSurvey {
 public:
  static constexpr std::size_t most_colors = 8;
  static constexpr std::uint8_t horizon = 15;
  /// Where Highway has no vectors, this would be no quicker.
  static constexpr bool exists = HWY_TARGET != HWY_SCALAR;

  /// For that many places, a multiple of 32.
  explicit QuickSurvey(std::size_t places) : parts_(places / part_size) {}

  /// A colour's places go from `begin` to `end`, multiples of 8. `direct` has the source's
  /// distances.
  void set_color(std::size_t color, std::uint32_t begin, std::uint32_t end,
                 const std::uint8_t* direct) {
    for (std::uint32_t at = begin; at < end; at += 8) {
      Part& part = parts_[at / part_size];
      std::copy_n(direct + at, 8, &part.direct[at % part_size]);
      std::fill_n(&part.colors[at % part_size], 8, color);
      std::fill_n(&part.fields[color / 4][at % part_size + 2 * (color % 4)], 2, 0xFF);
    }
  }

  /// For each colour, `Survey::distances` in 16 bits, four colours to a word. A place's depth is
  /// the lesser of two. `detours` has a byte for each colour.
  [[nodiscard]] HWY_INLINE std::array<std::uint64_t, 2> distances(
      [[maybe_unused]] const std::uint8_t* first, [[maybe_unused]] const std::uint8_t* second,
      [[maybe_unused]] std::uint64_t detours) const {
    std::array<std::uint64_t, 2> found{};
#if HWY_TARGET != HWY_SCALAR
    const hn::CappedTag<std::uint8_t, part_size> tag;
    const hn::Repartition<std::uint64_t, decltype(tag)> words;
    const auto repeat = [&](std::uint64_t word)
                            HWY_ATTR { return hn::BitCast(tag, hn::Set(words, word)); };
    // Each is two words, as a look-up spans 16 bytes.
    alignas(16) static constexpr std::array<std::array<std::uint8_t, 16>, 4> tables = {{
        {1, 2, 4, 8, 16, 32, 64, 128},
        {1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14},
        {2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13},
        {4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11},
    }};
    const auto table = [&](std::size_t number)
                           HWY_ATTR { return hn::LoadDup128(tag, tables[number].data()); };
    // An even byte gathers the distances up to 7, and an odd one the rest.
    const auto bit_of = [&](auto distance) HWY_ATTR {
      return hn::TableLookupBytesOr0(table(0), hn::Xor(distance, repeat(0x0800080008000800)));
    };
    auto low = hn::Zero(tag);
    auto high = hn::Zero(tag);
    for (const Part& part : parts_) {
      for (std::size_t at = 0; at < part_size;
           at += hn::Lanes(tag), first += hn::Lanes(tag), second += hn::Lanes(tag)) {
        const auto depth = hn::Min(hn::LoadU(tag, first), hn::LoadU(tag, second));
        const auto detour = hn::TableLookupBytes(repeat(detours), hn::LoadU(tag, &part.colors[at]));
        const auto near =
            hn::Min(hn::Min(hn::SaturatedAdd(depth, detour), hn::LoadU(tag, &part.direct[at])),
                    hn::Set(tag, horizon));
        const auto distance = hn::Or(near, hn::VecFromMask(tag, hn::Eq(depth, hn::Zero(tag))));
        auto bits = hn::Or(bit_of(distance), bit_of(hn::TableLookupBytes(distance, table(1))));
        bits = hn::Or(bits, hn::TableLookupBytes(bits, table(2)));
        bits = hn::Or(bits, hn::TableLookupBytes(bits, table(3)));
        low = hn::OrAnd(low, bits, hn::LoadU(tag, &part.fields[0][at]));
        high = hn::OrAnd(high, bits, hn::LoadU(tag, &part.fields[1][at]));
      }
    }
    std::array<std::uint64_t, hn::MaxLanes(words)> lanes;
    for (std::size_t half = 0; half < 2; ++half) {
      hn::StoreU(hn::BitCast(words, half == 0 ? low : high), words, lanes.data());
      for (const std::uint64_t lane : lanes) {
        found[half] |= lane;
      }
    }
#endif
    return found;
  }

 private:
  static constexpr std::size_t part_size = 32;
  using Bytes = std::array<std::uint8_t, part_size>;

  struct alignas(part_size) Part {
    Bytes direct{};
    Bytes colors{};
    /// Where each 8 places' bits go in the two words.
    std::array<Bytes, 2> fields{};
  };

  std::vector<Part> parts_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
