#if defined(FLOODIT_LANES_REGION_SET_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_REGION_SET_INL
#undef FLOODIT_LANES_REGION_SET_INL
#else
#define FLOODIT_LANES_REGION_SET_INL
#endif

#include <hwy/highway.h>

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

/// One bit for each of at most 8 lanes.
template <class Tag>
HWY_INLINE std::uint64_t mask_bits(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(tag, mask, bits.data());
  return bits[0];
}

/// A set of up to 64 * Words regions, held in vector registers. Region r is bit r % 64 of
/// word r / 64.
template <std::size_t Words>
class alignas(Words < 8 ? Words * 8 : 64) RegionSet {
 public:
  static constexpr std::size_t word_count = Words;
  static constexpr std::size_t capacity = 64 * Words;
  /// Whether it pays to skip the words that cannot matter.
  static constexpr bool is_wide = Words > 8;
  using WordArray = std::array<std::uint64_t, Words>;

#if !HWY_ARCH_X86
  /// Braces do not zero a NEON vector. On x86 they do, and implicit constructors, which lack the
  /// instruction set, could not inline this. For the same reason, give a vector of sets a value to
  /// copy: unoptimised, GCC 12 crashes on making one there.
  RegionSet() {
    for (Vector& part : parts_) {
      part = hn::Zero(Tag());
    }
  }
#endif

  static HWY_INLINE RegionSet full() {
    RegionSet set;
    for (Vector& part : set.parts_) {
      part = hn::Not(part);
    }
    return set;
  }

  /// All the regions of that many words.
  static HWY_INLINE RegionSet first_words(std::size_t count) {
    WordArray words;
    for (std::size_t word = 0; word < Words; ++word) {
      words[word] = word < count ? ~std::uint64_t{0} : 0;
    }
    return from_words(words.data());
  }

  static HWY_INLINE RegionSet from_words(const std::uint64_t* words) {
    RegionSet set;
    for (std::size_t i = 0; i < part_count; ++i) {
      set.parts_[i] = hn::LoadU(Tag(), words + i * lanes);
    }
    return set;
  }

  /// The set of one region; empty if it is past the capacity.
  static HWY_INLINE RegionSet of(std::size_t region) {
    const Vector bit = hn::Set(Tag(), std::uint64_t{1} << (region % 64));
    const Vector word = hn::Set(Tag(), region / 64);
    RegionSet set;
    for (std::size_t i = 0; i < part_count; ++i) {
      set.parts_[i] =
          hn::IfThenElseZero(hn::Eq(hn::LoadU(Tag(), &word_numbers[i * lanes]), word), bit);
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

  /// For a set that lies in memory.
  [[nodiscard]] HWY_INLINE std::uint64_t word(std::size_t number) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, bytes() + number * sizeof bits, sizeof bits);
    return bits;
  }

  /// Some of the words of a set that lies in memory.
  template <std::size_t Count>
  [[nodiscard]] HWY_INLINE RegionSet<Count> window(std::size_t first_word) const {
    if constexpr (Count == Words) {
      return *this;
    } else {
      return RegionSet<Count>::from_words(reinterpret_cast<const std::uint64_t*>(this) +
                                          first_word);
    }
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
    return hn::AllFalse(Tag(), hn::Ne(any, hn::Zero(Tag())));
  }

  [[nodiscard]] HWY_INLINE bool meets(const RegionSet& other) const {
    return !(*this & other).empty();
  }

  [[nodiscard]] HWY_INLINE bool is_within(const RegionSet& other) const {
    return (*this - other).empty();
  }

  [[nodiscard]] HWY_INLINE std::uint32_t count() const {
    std::size_t sum = 0;
    for (const std::uint64_t word : words()) {
      sum += hwy::PopCount(word);
    }
    return static_cast<std::uint32_t>(sum);
  }

  /// Never 0.
  [[nodiscard]] HWY_INLINE std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words()) {
      mixed = std::rotl((mixed ^ word) * 0x9E3779B97F4A7C15, 29);
    }
    return mixed | 1U;
  }

  /// The highest member. Requires one.
  [[nodiscard]] HWY_INLINE std::size_t last() const {
    const std::size_t word = highest_bit(used_words());
    return 64 * word + highest_bit(words()[word]);
  }

  /// Bit w says whether word w has a member.
  [[nodiscard]] HWY_INLINE std::uint64_t used_words() const {
    static_assert(Words <= 64);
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

  /// Where `union_of` looks for a region's row. After each 64 rows there must be an empty one.
  static constexpr std::size_t row_of(std::size_t region) { return region + region / 64; }

  /// The union of the members' rows. They are taken `Stride` at a time, so that few branches depend
  /// on how many there are: a word that has run out gives the empty row.
  template <std::size_t Stride>
  [[nodiscard]] HWY_INLINE RegionSet union_of(const RegionSet* rows) const {
    RegionSet result;
    const WordArray all = words();
    for (std::uint64_t used = used_words(); used != 0; used &= used - 1) {
      const auto word = static_cast<std::size_t>(std::countr_zero(used));
      const RegionSet* const of_word = rows + row_of(64 * word);
      std::uint64_t bits = all[word];
      do {
        for (std::size_t step = 0; step < Stride; ++step, bits &= bits - 1) {
          result |= of_word[std::countr_zero(bits)];
        }
      } while (bits != 0);
    }
    return result;
  }

 private:
  [[nodiscard]] const char* bytes() const { return reinterpret_cast<const char*>(this); }

  using Tag = hn::CappedTag<std::uint64_t, (Words < 8 ? Words : 8)>;
  using Vector = hn::Vec<Tag>;
  static constexpr std::size_t lanes = hn::MaxLanes(Tag());
  static constexpr std::size_t part_count = Words / lanes;
  static constexpr WordArray word_numbers = [] {
    WordArray numbers{};
    for (std::size_t word = 0; word < Words; ++word) {
      numbers[word] = word;
    }
    return numbers;
  }();

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array's members lack this instruction set.
  Vector parts_[part_count]{};
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
