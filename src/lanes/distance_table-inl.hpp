#if defined(FLOODIT_LANES_DISTANCE_TABLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_DISTANCE_TABLE_INL
#undef FLOODIT_LANES_DISTANCE_TABLE_INL
#else
#define FLOODIT_LANES_DISTANCE_TABLE_INL
#endif

#include <algorithm>
#include <bit>
#include <functional>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"
#include "lanes/planes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// The distances from every region to a group of targets. All ones stands for too far to matter.
class DistanceTable {
 public:
  /// Follows paths of at most `steps` steps through the `open` regions, in one breadth-first search
  /// from all of the targets. Returns false, unfinished, if `keep_going` does.
  bool measure(const RegionGraph& graph, std::span<const Region> open,
               std::span<const Region> targets, Region steps, std::size_t planes,
               const std::function<bool()>& keep_going) {
    planes_ = planes;
    std::vector<Block> reached;
    std::vector<Block> next;
    Block ones;
    store(LaneSet::full(), ones);
    if (!fill(rows_, graph.size() * planes, ones, keep_going) ||
        !fill(reached, graph.size(), {}, keep_going) || !fill(next, graph.size(), {}, keep_going)) {
      return false;
    }
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
      add_lane(reached[targets[lane]], lane);
    }
    std::size_t visits = 0;
    // Each lane counts the steps that it waits in Gray code, so that a step changes only one plane.
    for (Region step = 1; step <= steps; ++step) {
      Block* plane = &rows_[static_cast<std::size_t>(std::countr_zero(step))];
      for (const Region region : open) {
        if (++visits % blocks_per_poll == 0 && !keep_going()) {
          return false;
        }
        LaneSet here = load(reached[region]);
        store(load(plane[region * planes]) ^ here ^ LaneSet::full(), plane[region * planes]);
        for (const Region neighbor : graph.neighbors(region)) {
          here |= load(reached[neighbor]);
        }
        store(here, next[region]);
      }
      reached.swap(next);
    }
    for (const Region region : open) {
      if (++visits % blocks_per_poll == 0 && !keep_going()) {
        return false;
      }
      decode(&rows_[region * planes], LaneSet::full() - load(reached[region]));
    }
    return true;
  }

  [[nodiscard]] HWY_INLINE const Block* operator[](Region region) const {
    return &rows_[region * planes_];
  }

 private:
  static constexpr std::size_t blocks_per_poll = 1U << 15U;

  static bool fill(std::vector<Block>& blocks, std::size_t size, const Block& value,
                   const std::function<bool()>& keep_going) {
    blocks.clear();
    blocks.reserve(size);
    while (size - blocks.size() > blocks_per_poll) {
      blocks.resize(blocks.size() + blocks_per_poll, value);
      if (!keep_going()) {
        return false;
      }
    }
    blocks.resize(size, value);
    return true;
  }

  /// The Gray code began as all ones, so it is inverted.
  HWY_INLINE void decode(Block* row, const LaneSet& too_far) const {
    LaneSet bit = LaneSet::none();
    for (std::size_t plane = planes_; plane-- > 0;) {
      bit = bit ^ load(row[plane]) ^ LaneSet::full();
      store(bit | too_far, row[plane]);
    }
  }

  std::size_t planes_ = 0;
  std::vector<Block> rows_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
