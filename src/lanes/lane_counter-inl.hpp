#if defined(FLOODIT_LANES_LANE_COUNTER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_LANE_COUNTER_INL
#undef FLOODIT_LANES_LANE_COUNTER_INL
#else
#define FLOODIT_LANES_LANE_COUNTER_INL
#endif

#include <span>

#include "lanes/tile-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// A 64-bit sum for each of 512 lanes, bit-sliced: plane p holds bit p of every sum.
class LaneCounter {
 public:
  using Row = Tile::Row;
  /// `add_rows` reads its rows in whole batches of this many.
  static constexpr std::size_t batch = 16;

  /// Adds 1 to a lane for each row that has it. The rows' number must divide by `batch`.
  HWY_INLINE void add_rows(std::span<const Row> rows) {
    added_ += rows.size();
    const std::size_t used = used_planes();
    for (std::size_t first = 0; first < rows.size(); first += batch) {
      Row carry = sum_rows<4>(&rows[first]);
      for (std::size_t plane = 4; plane < used; ++plane) {
        carry = add_to_plane(plane, carry, Row());
      }
    }
  }

  HWY_INLINE void add_multiple(const LaneCounter& other, std::uint64_t factor) {
    added_ += other.added_ * factor;
    const std::size_t used = used_planes();
    for (; factor != 0; factor &= factor - 1) {
      const auto shift = static_cast<std::size_t>(std::countr_zero(factor));
      Row carry;
      for (std::size_t plane = shift; plane < used; ++plane) {
        carry = add_to_plane(plane, other.planes_[plane - shift], carry);
      }
    }
  }

  HWY_INLINE void clear() {
    for (std::size_t plane = 0; plane < used_planes(); ++plane) {
      planes_[plane] = Row();
    }
    added_ = 0;
  }

  void read(std::span<std::uint64_t> sums) const {
    Tile tile;
    for (std::size_t plane = 0; plane < used_planes(); ++plane) {
      tile.set_row(plane, planes_[plane]);
    }
    tile.transpose();
    for (std::size_t lane = 0; lane < sums.size(); ++lane) {
      sums[lane] = tile.word_of_set(lane);
    }
  }

 private:
  [[nodiscard]] std::size_t used_planes() const {
    return static_cast<std::size_t>(std::bit_width(added_));
  }

  /// A full adder. Returns the carry.
  HWY_INLINE Row add_to_plane(std::size_t plane, const Row& first, const Row& second) {
    const Row odd = first ^ second;
    const Row carry = (first & second) | (odd & planes_[plane]);
    planes_[plane] = planes_[plane] ^ odd;
    return carry;
  }

  /// Adds 2^Planes rows into the lowest planes, and returns the carry out of them.
  template <std::size_t Planes>
  HWY_INLINE Row sum_rows(const Row* rows) {
    if constexpr (Planes == 0) {
      return *rows;
    } else {
      const Row first = sum_rows<Planes - 1>(rows);
      const Row second = sum_rows<Planes - 1>(rows + (std::size_t{1} << (Planes - 1)));
      return add_to_plane(Planes - 1, first, second);
    }
  }

  std::array<Row, 64> planes_;
  /// No lane's sum is higher.
  std::uint64_t added_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
