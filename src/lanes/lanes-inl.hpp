#if defined(FLOODIT_LANES_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_LANES_INL
#undef FLOODIT_LANES_LANES_INL
#else
#define FLOODIT_LANES_LANES_INL
#endif

#include <type_traits>

#include "lanes/bands.hpp"
#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// One band of a set.
using Vector = RegionSet<band_bits / 64>;

/// A vector seen as lanes of an unsigned type. A *mask* has all the bits of some lanes.
template <class Lane>
class Lanes {
 public:
  static constexpr std::uint32_t bits = 8 * sizeof(Lane);
  static constexpr std::uint32_t count = band_bits / bits;
  using Numbers = std::array<Lane, count>;

  /// The mask of one lane.
  static HWY_INLINE Vector only(std::size_t lane) { return Vector::from_words(masks[lane].data()); }

  static HWY_INLINE Vector all(std::size_t number) {
    return apply([number](auto tag) HWY_ATTR { return hn::Set(tag, static_cast<Lane>(number)); });
  }

  static HWY_INLINE Vector equal(const Vector& first, const Vector& second) {
    return apply([](auto tag, auto a, auto b)
                     HWY_ATTR { return hn::VecFromMask(tag, hn::Eq(a, b)); },
                 first, second);
  }

  /// The mask of the lanes that have no member.
  static HWY_INLINE Vector vacant(const Vector& set) { return equal(set, Vector::none()); }

  /// Requires numbers of at most 32 bits, as few processors have this for wider ones.
  static HWY_INLINE Vector larger(const Vector& first, const Vector& second) {
    if constexpr (bits == 64) {
      return Lanes<std::uint32_t>::larger(first, second);
    } else {
      return apply([](auto, auto a, auto b) HWY_ATTR { return hn::Max(a, b); }, first, second);
    }
  }

  template <int Bits>
  static HWY_INLINE Vector shifted_up(const Vector& numbers) {
    return apply([](auto, auto a) HWY_ATTR { return hn::ShiftLeft<Bits>(a); }, numbers);
  }

  static HWY_INLINE Vector difference(const Vector& first, const Vector& second) {
    return apply([](auto, auto a, auto b) HWY_ATTR { return hn::Sub(a, b); }, first, second);
  }

  static HWY_INLINE Vector sum(const Vector& first, const Vector& second) {
    return apply([](auto, auto a, auto b) HWY_ATTR { return hn::Add(a, b); }, first, second);
  }

  /// How many members each lane has.
  static HWY_INLINE Vector counts(const Vector& set) {
    return apply(
        [](auto tag, auto members) HWY_ATTR {
#if HWY_TARGET == HWY_SCALAR
          return hn::Set(tag, static_cast<Lane>(hwy::PopCount(hn::GetLane(members))));
#else
          const hn::Repartition<std::uint8_t, decltype(tag)> bytes;
          const auto by_byte = hn::PopulationCount(hn::BitCast(bytes, members));
          if constexpr (bits == 64) {
            return hn::SumsOf8(by_byte);
          } else {
            // The product's top byte is the sum of all the bytes.
            return hn::ShiftRight<bits - 8>(
                hn::Mul(hn::BitCast(tag, by_byte), hn::Set(tag, static_cast<Lane>(0x01010101))));
          }
#endif
        },
        set);
  }

  /// In every lane, how many members the whole set has.
  static HWY_INLINE Vector total(const Vector& set) {
    if constexpr (Vector::part_count == 1) {
      const Vector sums = Lanes<std::uint64_t>::counts(set);
      const auto sum = hn::SumOfLanes(typename Vector::Tag(), sums.parts_[0]);
      return all(hn::GetLane(hn::BitCast(Tag(), sum)));
    } else {
      return all(set.count());
    }
  }

  /// The lowest member of each lane.
  static HWY_INLINE Vector lowest(const Vector& set) {
    return set & difference(Vector::none(), set);
  }

  static HWY_INLINE Numbers numbers(const Vector& vector) {
    Numbers result;
#if HWY_TARGET == HWY_SCALAR
    std::memcpy(result.data(), &vector, sizeof result);
#else
    for (std::size_t part = 0; part < Vector::part_count; ++part) {
      hn::StoreU(hn::BitCast(Tag(), vector.parts_[part]), Tag(), &result[part * per_part]);
    }
#endif
    return result;
  }

  /// One bit for each lane of a mask.
  static HWY_INLINE std::uint32_t bits_of(const Vector& mask) {
    std::uint32_t result = 0;
#if HWY_TARGET == HWY_SCALAR
    for (std::uint32_t lane = 0; lane < count; ++lane) {
      result |= static_cast<std::uint32_t>(mask.word(lane * bits / 64) >> (lane * bits % 64) & 1U)
                << lane;
    }
#else
    for (std::size_t part = 0; part < Vector::part_count; ++part) {
      result |= mask_bits(Tag(), hn::MaskFromVec(hn::BitCast(Tag(), mask.parts_[part])))
                << (part * per_part);
    }
#endif
    return result;
  }

 private:
  using Tag = hn::CappedTag<Lane, count>;
  static constexpr std::size_t per_part = hn::MaxLanes(Tag());
  alignas(64) static constexpr auto masks = [] {
    std::array<Vector::WordArray, count> all_masks{};
    for (std::uint32_t lane = 0; lane < count; ++lane) {
      all_masks[lane][lane * bits / 64] = ~std::uint64_t{0} >> (64 - bits) << (lane * bits % 64);
    }
    return all_masks;
  }();

  template <class Operation, class... Vectors>
  static HWY_INLINE Vector apply(Operation operation, const Vectors&... vectors) {
    Vector result;
#if HWY_TARGET == HWY_SCALAR
    // Here Highway's vector is one number, which cannot be cast to several.
    Numbers lanes;
    for (std::size_t lane = 0; lane < count; ++lane) {
      lanes[lane] = hn::GetLane(
          operation(Tag(), hn::Load(Tag(), reinterpret_cast<const Lane*>(&vectors) + lane)...));
    }
    std::memcpy(static_cast<void*>(&result), lanes.data(), sizeof lanes);
#else
    for (std::size_t part = 0; part < Vector::part_count; ++part) {
      result.parts_[part] = hn::BitCast(
          typename Vector::Tag(), operation(Tag(), hn::BitCast(Tag(), vectors.parts_[part])...));
    }
#endif
    return result;
  }
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
