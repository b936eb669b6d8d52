#if defined(FLOODIT_LANES_REGION_SET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_REGION_SET_INL
#undef FLOODIT_LANES_REGION_SET_INL
#else
#define FLOODIT_LANES_REGION_SET_INL
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Requires a bit.
HWY_INLINE std::size_t highest_bit(std::uint64_t bits) {
  return static_cast<std::size_t>(63 - std::countl_zero(bits));
}

/// One bit for each of at most 32 lanes.
template <class Tag>
HWY_INLINE std::uint32_t mask_bits(Tag tag, hn::Mask<Tag> mask) {
  std::uint64_t bits = 0;
  hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
  return static_cast<std::uint32_t>(bits);
}

/// Visits a word's bits `Stride` at a time, so that few branches depend on how many there are. Once
/// they have run out it visits 64.
template <std::size_t Stride, class Visit>
HWY_INLINE void for_each_bit_or_64(std::uint64_t bits, Visit visit) {
  // Without vectors a visit is much code, and too slow to be made for nothing.
  constexpr std::size_t stride = HWY_TARGET == HWY_SCALAR ? 1 : Stride;
  do {
    for (std::size_t step = 0; step < stride; ++step, bits &= bits - 1) {
#if HWY_TARGET == HWY_AVX2
      // GCC would turn the standard function's test for 0 back into a branch.
      visit(static_cast<std::size_t>(_tzcnt_u64(bits)));
#else
      visit(static_cast<std::size_t>(std::countr_zero(bits)));
#endif
    }
  } while (bits != 0);
}

/// A set of up to 64 * Words regions, held in vector registers. Region r is bit r % 64 of
/// word r / 64. Like a number, it has no value until it is given one. Give a vector of sets a value
/// to copy: GCC 12 may crash on making one in code that lacks the instruction set.
template <std::size_t Words>
class alignas(std::clamp<std::size_t>(Words * 8, 16, 64)) RegionSet {
 public:
  static constexpr std::size_t word_count = Words;
  using WordArray = std::array<std::uint64_t, Words>;

#if !HWY_ARCH_X86
  /// An implicit constructor would lack the instruction set, which that of a NEON vector needs.
  RegionSet() {
    for (Vector& part : parts_) {
      part = hn::Zero(Tag());
    }
  }
#endif

  /// Every word is that one.
  static HWY_INLINE RegionSet repeat(std::uint64_t word) {
    RegionSet set;
    for (Vector& part : set.parts_) {
      part = hn::Set(Tag(), word);
    }
    return set;
  }

  static HWY_INLINE RegionSet none() { return repeat(0); }
  static HWY_INLINE RegionSet full() { return repeat(~std::uint64_t{0}); }

  /// All the regions of that many words.
  static HWY_INLINE RegionSet first_words(std::size_t count) {
    static constexpr auto ramp = [] {
      std::array<std::uint64_t, 2 * Words> words{};
      std::fill_n(words.begin(), Words, ~std::uint64_t{0});
      return words;
    }();
    return from_words(&ramp[Words - count]);
  }

  static HWY_INLINE RegionSet from_words(const std::uint64_t* words) {
    RegionSet set;
    for (std::size_t i = 0; i < part_count; ++i) {
      set.parts_[i] = hn::LoadU(Tag(), words + i * lanes);
    }
    return set;
  }

  HWY_INLINE void to_words(std::uint64_t* words) const {
    for (std::size_t i = 0; i < part_count; ++i) {
      hn::StoreU(parts_[i], Tag(), words + i * lanes);
    }
  }

  [[nodiscard]] HWY_INLINE WordArray words() const {
    WordArray result;
    to_words(result.data());
    return result;
  }

  /// These three are for a set that lies in memory.
  [[nodiscard]] HWY_INLINE std::uint64_t word(std::size_t number) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const char*>(this) + number * sizeof bits, sizeof bits);
    return bits;
  }

  HWY_INLINE void set_word(std::size_t number, std::uint64_t bits) {
    std::memcpy(reinterpret_cast<char*>(this) + number * sizeof bits, &bits, sizeof bits);
  }

  HWY_INLINE void insert(std::size_t region) {
    set_word(region / 64, word(region / 64) | std::uint64_t{1} << (region % 64));
  }

  HWY_INLINE RegionSet& operator|=(const RegionSet& other) {
    for (std::size_t i = 0; i < part_count; ++i) {
      parts_[i] = hn::Or(parts_[i], other.parts_[i]);
    }
    return *this;
  }

  HWY_INLINE RegionSet& operator-=(const RegionSet& other) {
    for (std::size_t i = 0; i < part_count; ++i) {
      parts_[i] = hn::AndNot(other.parts_[i], parts_[i]);
    }
    return *this;
  }

  HWY_INLINE RegionSet operator|(const RegionSet& other) const {
    RegionSet result;
    for (std::size_t i = 0; i < part_count; ++i) {
      result.parts_[i] = hn::Or(parts_[i], other.parts_[i]);
    }
    return result;
  }

  HWY_INLINE RegionSet operator-(const RegionSet& other) const {
    RegionSet result;
    for (std::size_t i = 0; i < part_count; ++i) {
      result.parts_[i] = hn::AndNot(other.parts_[i], parts_[i]);
    }
    return result;
  }

  HWY_INLINE RegionSet operator^(const RegionSet& other) const {
    RegionSet result;
    for (std::size_t i = 0; i < part_count; ++i) {
      result.parts_[i] = hn::Xor(parts_[i], other.parts_[i]);
    }
    return result;
  }

  HWY_INLINE RegionSet operator&(const RegionSet& other) const {
    RegionSet result;
    for (std::size_t i = 0; i < part_count; ++i) {
      result.parts_[i] = hn::And(parts_[i], other.parts_[i]);
    }
    return result;
  }

  [[nodiscard]] HWY_INLINE bool empty() const {
    Vector any = parts_[0];
    for (std::size_t i = 1; i < part_count; ++i) {
      any = hn::Or(any, parts_[i]);
    }
#if HWY_TARGET == HWY_AVX2
    if constexpr (lanes == 4) {
      return _mm256_testz_si256(any.raw, any.raw) != 0;
    }
#endif
    return hn::AllFalse(Tag(), hn::Ne(any, hn::Zero(Tag())));
  }

  [[nodiscard]] HWY_INLINE bool meets(const RegionSet& other) const {
    return !(*this & other).empty();
  }

  [[nodiscard]] HWY_INLINE std::uint32_t count() const {
    std::size_t sum = 0;
    for (const std::uint64_t word : words()) {
      sum += hwy::PopCount(word);
    }
    return static_cast<std::uint32_t>(sum);
  }

  /// Bit w says whether word w has a member.
  [[nodiscard]] HWY_INLINE std::uint64_t used_words() const {
    static_assert(Words <= 32);
    std::uint64_t used = 0;
    for (std::size_t i = 0; i < part_count; ++i) {
      used |= mask_bits(Tag(), hn::Ne(parts_[i], hn::Zero(Tag()))) << (i * lanes);
    }
    return used;
  }

  /// Visits the members in rising order.
  template <class Visit>
  HWY_INLINE void for_each(Visit visit) const {
    const WordArray all = words();
    for (std::uint64_t used = used_words(); used != 0; used &= used - 1) {
      const auto word = static_cast<std::size_t>(std::countr_zero(used));
      for (std::uint64_t bits = all[word]; bits != 0; bits &= bits - 1) {
        visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
      }
    }
  }

 private:
  template <class Lane>
  friend class Lanes;

  using Tag = hn::CappedTag<std::uint64_t, (Words < 8 ? Words : 8)>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());
  static constexpr std::size_t part_count = Words / lanes;

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array's members lack this instruction set.
  Vector parts_[part_count];
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
