#if defined(FLOODIT_LANES_ZONE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_ZONE_INL
#undef FLOODIT_LANES_ZONE_INL
#else
#define FLOODIT_LANES_ZONE_INL
#endif

#include <vector>

#include "lanes/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// One band of a *zone*, which is a set of regions with its rim.
struct alignas(64) Band {
  Vector regions;
  /// The regions next to those.
  Vector rim;
};

/// A whole band would be copied in pieces too narrow to be passed on to the next load.
HWY_INLINE void copy_bands(const Band* from, std::size_t count, Band* to) {
  for (std::size_t band = 0; band < count; ++band) {
    to[band].regions = from[band].regions;
    to[band].rim = from[band].rim;
  }
}

/// A zone's bands, as far as the last that has anything.
class Zone {
 public:
  Zone() = default;
  /// `weight` and `id` are for the owner's use. Look-ups copy many zones, so all are kept in a
  /// word.
  Zone(const Band* bands, std::uint32_t size, std::uint32_t weight = 0, std::uint64_t id = 0)
      : bands_(bands), facts_(id << 24U | std::min(weight, most_weight) << 10U | size) {}

  [[nodiscard]] const Band* bands() const { return bands_; }
  [[nodiscard]] std::uint32_t size() const {
    return static_cast<std::uint32_t>(facts_) & most_bands;
  }
  [[nodiscard]] std::uint32_t weight() const {
    return static_cast<std::uint32_t>(facts_) >> 10U & most_weight;
  }
  [[nodiscard]] std::uint64_t id() const { return facts_ >> 24U; }

  /// Returns the copy.
  HWY_INLINE Zone copy_to(Band* place, std::uint32_t count) const {
    copy_bands(bands_, count, place);
    Zone copy = *this;
    copy.bands_ = place;
    return copy;
  }

 private:
  static constexpr std::uint32_t most_weight = (1U << 14U) - 1;

  const Band* bands_;
  std::uint64_t facts_;
};

/// How a prover holds its sets: the type of a lane, and the number of bands, or 0 for any.
template <class LaneType, std::uint32_t BandCount>
struct Form {
  using Lane = LaneType;
  static constexpr std::uint32_t bands = BandCount;
  static constexpr bool is_wide = BandCount == 0;

  /// Room for something of each band, or for as many as a narrow set needs.
  template <class Item, std::size_t IfNarrow = BandCount>
  using Room = std::conditional_t<is_wide, std::vector<Item>, std::array<Item, IfNarrow>>;

  template <class Item, std::size_t IfNarrow = BandCount>
  static Room<Item, IfNarrow> room(std::size_t count) {
    if constexpr (is_wide) {
      return Room<Item>(count, Item{});
    } else {
      return {};
    }
  }

  /// Narrow sets are read whole, as that takes no branch.
  static HWY_INLINE Bands range(Bands needed) { return is_wide ? needed : Bands{0, bands}; }

  static HWY_INLINE std::uint32_t size(const Zone& zone) { return is_wide ? zone.size() : bands; }

  /// Visits each of a zone's bands in a range, with the item that an array has for that band.
  template <class Item, class Visit>
  static HWY_INLINE void zip(const Zone& zone, Bands wanted, const Item* items, Visit visit) {
    const Bands own = range(wanted.within({0, zone.size()}));
    for (std::size_t band = own.begin; band < own.end; ++band) {
      visit(zone.bands()[band], items[band]);
    }
  }
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
