#if defined(FLOODIT_LANES_TILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_TILE_INL
#undef FLOODIT_LANES_TILE_INL
#else
#define FLOODIT_LANES_TILE_INL
#endif

#include "lanes/region_set-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Four 64x64 bit matrices side by side, to be transposed together.
///
///   line(m, 0) = ...011                  line(m, 0) = ...01
///   line(m, 1) = ...110   transpose()    line(m, 1) = ...11
///                                        line(m, 2) = ...10
class Tile {
 public:
  static constexpr std::size_t matrices = 4;

  /// Lines of one number lie together in memory, in the order of their matrices.
  std::uint64_t& line(std::size_t matrix, std::size_t number) { return words_[number][matrix]; }

  /// Swaps ever smaller off-diagonal squares.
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
    const hn::CappedTag<std::uint64_t, matrices> tag;
    constexpr std::size_t side = Side;
    for (std::size_t upper = 0; upper < 64; upper = (upper + side + 1) & ~side) {
      for (std::size_t lane = 0; lane < matrices; lane += hn::Lanes(tag)) {
        const auto above = hn::Load(tag, &words_[upper][lane]);
        const auto below = hn::Load(tag, &words_[upper + side][lane]);
        const auto differ =
            hn::And(hn::Xor(hn::ShiftRight<Side>(above), below), hn::Set(tag, low_halves));
        hn::Store(hn::Xor(above, hn::ShiftLeft<Side>(differ)), tag, &words_[upper][lane]);
        hn::Store(hn::Xor(below, differ), tag, &words_[upper + side][lane]);
      }
    }
  }

  alignas(64) std::array<std::array<std::uint64_t, matrices>, 64> words_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
