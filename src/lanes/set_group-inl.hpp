#if defined(FLOODIT_LANES_SET_GROUP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_SET_GROUP_INL
#undef FLOODIT_LANES_SET_GROUP_INL
#else
#define FLOODIT_LANES_SET_GROUP_INL
#endif

#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A set, laid out to be tested against groups.
template <class Set>
class Probe {
 public:
  HWY_INLINE explicit Probe(const Set& set)
      : words_(set.words()), used_(Set::is_wide ? set.used_words() : 0) {}

  /// In a wide set only the few words around the front have a member.
  [[nodiscard]] HWY_INLINE std::size_t begin() const {
    return Set::is_wide ? static_cast<std::size_t>(std::countr_zero(used_)) : 0;
  }
  [[nodiscard]] HWY_INLINE std::size_t end() const {
    return Set::is_wide ? static_cast<std::size_t>(std::bit_width(used_)) : Set::word_count;
  }
  [[nodiscard]] HWY_INLINE std::uint64_t word(std::size_t number) const { return words_[number]; }

 private:
  typename Set::WordArray words_;
  std::uint64_t used_;
};

/// Eight sets with the same word of each side by side, so that one pass tests them all.
template <class Set>
class alignas(64) SetGroup {
 public:
  static constexpr std::size_t size = 8;

  [[nodiscard]] std::uint64_t word(std::size_t member, std::size_t number) const {
    return words_[number][member];
  }

  HWY_INLINE void put(std::size_t member, const Set& set) {
    const auto words = set.words();
    for (std::size_t word = 0; word < Set::word_count; ++word) {
      words_[word][member] = words[word];
    }
  }

  /// Bit i says whether member i shares no region with the probe.
  [[nodiscard]] HWY_INLINE std::uint64_t missing(const Probe<Set>& probe) const {
    const hn::CappedTag<std::uint64_t, size> tag;
    std::uint64_t missed = 0;
    for (std::size_t lane = 0; lane < size; lane += hn::Lanes(tag)) {
      auto common = hn::Zero(tag);
      for (std::size_t word = probe.begin(); word < probe.end(); ++word) {
        common =
            hn::OrAnd(common, hn::Load(tag, &words_[word][lane]), hn::Set(tag, probe.word(word)));
      }
      missed |= mask_bits(tag, hn::Eq(common, hn::Zero(tag))) << lane;
    }
    return missed;
  }

  /// For each member, sets bit i of `misses[member]` if the member's part of the probe has nothing
  /// in common with `set_at(i)`, for each i from `begin` to `end`.
  template <class SetAt>
  HWY_INLINE void mark_misses(const Probe<Set>& probe, std::size_t begin, std::size_t end,
                              SetAt set_at, std::uint64_t* misses) const {
    const hn::CappedTag<std::uint64_t, size> tag;
    for (std::size_t lane = 0; lane < size; lane += hn::Lanes(tag)) {
      // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array's members lack this instruction set.
      hn::Vec<decltype(tag)> parts[Set::word_count];
      for (std::size_t word = probe.begin(); word < probe.end(); ++word) {
        parts[word] = hn::And(hn::Load(tag, &words_[word][lane]), hn::Set(tag, probe.word(word)));
      }
      auto marks = hn::LoadU(tag, misses + lane);
      auto bit = hn::Set(tag, std::uint64_t{1} << begin);
      for (std::size_t number = begin; number < end; ++number, bit = hn::Add(bit, bit)) {
        const Set& set = set_at(number);
        auto common = hn::Zero(tag);
        for (std::size_t word = probe.begin(); word < probe.end(); ++word) {
          common = hn::OrAnd(common, parts[word], hn::Set(tag, set.word(word)));
        }
        marks = hn::Or(marks, hn::IfThenElseZero(hn::Eq(common, hn::Zero(tag)), bit));
      }
      hn::StoreU(marks, tag, misses + lane);
    }
  }

 private:
  std::array<std::array<std::uint64_t, size>, Set::word_count> words_{};
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
