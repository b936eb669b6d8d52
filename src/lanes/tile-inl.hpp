#if defined(FLOODIT_LANES_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_TILE_INL
#undef FLOODIT_LANES_TILE_INL
#else
#define FLOODIT_LANES_TILE_INL
#endif

#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Bit-slices one 64-region word of 512 sets.
///
///   word_of_set(0) = ...011                  row(0) = ...01
///   word_of_set(1) = ...110   transpose()    row(1) = ...11
///                                            row(2) = ...10
class Tile {
 public:
  static constexpr std::size_t sets = 512;
  using Row = RegionSet<sets / 64>;

  std::uint64_t& word_of_set(std::size_t set) { return words_[set % 64][set / 64]; }

  [[nodiscard]] HWY_INLINE Row row(std::size_t bit) const {
    return Row::from_words(words_[bit].data());
  }

  HWY_INLINE void set_row(std::size_t bit, const Row& row) { words_[bit] = row.words(); }

  /// Its own inverse. Eight 64x64 bit matrices at once, each by swapping ever smaller off-diagonal
  /// squares.
  HWY_NOINLINE void transpose() {
    swap_squares<32>(0x00000000FFFFFFFF);
    swap_squares<16>(0x0000FFFF0000FFFF);
    swap_squares<8>(0x00FF00FF00FF00FF);
    swap_squares<4>(0x0F0F0F0F0F0F0F0F);
    swap_squares<2>(0x3333333333333333);
    swap_squares<1>(0x5555555555555555);
  }

 private:
  template <int Side>
  HWY_INLINE void swap_squares(std::uint64_t low_halves) {
    const hn::CappedTag<std::uint64_t, Row::word_count> tag;
    constexpr std::size_t side = Side;
    for (std::size_t upper = 0; upper < 64; upper = (upper + side + 1) & ~side) {
      for (std::size_t lane = 0; lane < Row::word_count; lane += hn::Lanes(tag)) {
        const auto above = hn::Load(tag, &words_[upper][lane]);
        const auto below = hn::Load(tag, &words_[upper + side][lane]);
        const auto differ =
            hn::And(hn::Xor(hn::ShiftRight<Side>(above), below), hn::Set(tag, low_halves));
        hn::Store(hn::Xor(above, hn::ShiftLeft<Side>(differ)), tag, &words_[upper][lane]);
        hn::Store(hn::Xor(below, differ), tag, &words_[upper + side][lane]);
      }
    }
  }

  alignas(64) std::array<std::array<std::uint64_t, Row::word_count>, 64> words_{};
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
