#if defined(FLOODIT_LANES_DISTANCE_SCORER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_DISTANCE_SCORER_INL
#undef FLOODIT_LANES_DISTANCE_SCORER_INL
#else
#define FLOODIT_LANES_DISTANCE_SCORER_INL
#endif

#include <algorithm>
#include <bit>
#include <vector>

#include "lanes/distance_scorer.hpp"
#include "lanes/distance_table-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// An outlook has, for each group, the planes of the distances and then a block for each colour.
class SlicedScorer final : public DistanceScorer {
 public:
  explicit SlicedScorer(const RegionGraph& graph) : graph_(graph), colors_(graph.color_count()) {}

  std::size_t aim(std::span<const Region> targets, const std::uint64_t* common) override {
    targets_.assign(targets.begin(), targets.end());
    groups_ = (targets.size() + lanes - 1) / lanes;
    const std::vector<Region> depths = depths_beyond(common);
    steps_ = 0;
    for (const Region target : targets) {
      steps_ = std::max(steps_, depths[target]);
    }
    planes_ = planes_for(steps_);
    tables_.resize(groups_);
    return groups_;
  }

  bool measure(std::size_t group, const std::function<bool()>& keep_going) override {
    return tables_[group].measure(graph_, open_, targets_of(group), steps_, planes_, keep_going);
  }

  [[nodiscard]] std::uint64_t visits_to_measure() const override {
    return std::uint64_t{steps_} * open_.size() * groups_;
  }

  [[nodiscard]] std::size_t outlook_blocks() const override { return groups_ * stride(); }

  void survey(const std::uint64_t* touched, std::span<const Region> front,
              Block* outlook) const override {
    std::fill_n(outlook, outlook_blocks(), Block{});
    for (std::size_t group = 0; group < groups_; ++group, outlook += stride()) {
      const std::span<const Region> targets = targets_of(group);
      for (std::size_t lane = 0; lane < targets.size(); ++lane) {
        outlook->words[lane / 64] |= std::uint64_t{!has(touched, targets[lane])} << (lane % 64);
      }
      std::fill_n(outlook + 1, planes_ - 1, *outlook);
      for (const Region region : front) {
        lower_to(tables_[group][region], planes_, outlook);
      }
      mark_nearest(tables_[group], front, outlook);
    }
  }

  void advance(const Block* before, Color color, std::span<const Region> gained,
               Block* after) const override {
    const std::size_t blocks = stride();
    for (std::size_t group = 0; group < groups_; ++group, before += blocks, after += blocks) {
      const LaneSet nearer = load(before[planes_ + color]);
      subtract_one(before, nearer, planes_, after);
      for (std::size_t block = planes_; block < blocks; ++block) {
        store(load(before[block]) - nearer, after[block]);
      }
      mark_nearest(tables_[group], gained, after);
    }
  }

  [[nodiscard]] std::uint64_t score(const Block* outlook) const override {
    std::uint64_t total = 0;
    for (std::size_t group = 0; group < groups_; ++group, outlook += stride()) {
      // Each plane p adds 1 to the worth of every step from a distance of at least 2^p.
      for (std::size_t plane = 0; plane < std::min(planes_, most_worth); ++plane) {
        const LaneSet far = nonzero_lanes(outlook + plane, planes_ - plane);
        Block where;
        store(far, where);
        total += sum_of(outlook, planes_, where) - ((std::uint64_t{1} << plane) - 1) * far.count();
      }
    }
    return total;
  }

  void gains(const Block* outlook, std::uint32_t* gains) const override {
    std::fill_n(gains, colors_, 0);
    for (std::size_t group = 0; group < groups_; ++group, outlook += stride()) {
      const Worths worths = worths_of(outlook);
      for (std::size_t color = 0; color < colors_; ++color) {
        gains[color] += static_cast<std::uint32_t>(
            sum_of(worths.data(), worths.size(), outlook[planes_ + color]));
      }
    }
  }

  [[nodiscard]] std::size_t untouched_targets(const Block* outlook) const override {
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_; ++group, outlook += stride()) {
      count += nonzero_lanes(outlook, planes_).count();
    }
    return count;
  }

  bool admit(const Block* outlook, Color color, std::uint32_t tolerance,
             Rivals& rivals) const override {
    const std::size_t count = rivals.sums.size();
    const std::size_t size = groups_ * planes_;
    rivals.distances.resize(std::max(rivals.distances.size(), (count + 1) * size));
    rivals.parities.resize(std::max(rivals.parities.size(), (count + 1) * groups_));
    Block* distances = &rivals.distances[count * size];
    Block* parities = &rivals.parities[count * groups_];
    Block all;
    store(LaneSet::full(), all);
    std::uint64_t sum = 0;
    for (std::size_t group = 0; group < groups_; ++group, outlook += stride()) {
      subtract_one(outlook, load(outlook[planes_ + color]), planes_, distances + group * planes_);
      parities[group] = distances[group * planes_];
      sum += sum_of(distances + group * planes_, planes_, all);
    }
    for (std::size_t rival = 0; rival < count; ++rival) {
      if (rivals.sums[rival] > sum) {
        continue;
      }
      const std::uint64_t lead = sum - rivals.sums[rival];
      const std::uint64_t allowed = lead * tolerance / 64;
      if (differ_in_at_most(lead + 2 * allowed, parities, &rivals.parities[rival * groups_]) &&
          is_nearer_to_at_most(allowed, distances, &rivals.distances[rival * size])) {
        return false;
      }
    }
    rivals.sums.push_back(sum);
    return true;
  }

 private:
  /// The planes of what each target's next step is worth.
  using Worths = std::array<Block, 3>;
  static constexpr std::size_t most_worth = 7;

  static bool has(const std::uint64_t* set, Region region) {
    return (set[region / 64] >> (region % 64) & 1U) != 0;
  }

  [[nodiscard]] std::size_t stride() const { return planes_ + colors_; }
  [[nodiscard]] std::span<const Region> targets_of(std::size_t group) const {
    return {&targets_[group * lanes], std::min(lanes, targets_.size() - group * lanes)};
  }

  /// Each region's distance from a set; if that is empty, a bound on its distance from any start.
  /// Also lists `open_`.
  std::vector<Region> depths_beyond(const std::uint64_t* common) {
    const auto is_common = [&](Region region) { return has(common, region); };
    std::vector<Region> depths(graph_.size());
    open_.clear();
    open_.reserve(graph_.size());
    for (Region region = 0; region < graph_.size(); ++region) {
      const auto neighbors = graph_.neighbors(region);
      if (is_common(region) && !std::all_of(neighbors.begin(), neighbors.end(), is_common)) {
        open_.push_back(region);
      }
    }
    const bool is_empty = open_.empty();
    if (is_empty) {
      open_.push_back(RegionGraph::start);
    }
    for (std::size_t next = 0; next < open_.size(); ++next) {
      for (const Region neighbor : graph_.neighbors(open_[next])) {
        if (depths[neighbor] == 0 && !is_common(neighbor) && neighbor != open_[0]) {
          depths[neighbor] = depths[open_[next]] + 1;
          open_.push_back(neighbor);
        }
      }
    }
    if (is_empty) {
      const Region to_any_start = depths[std::min(most_starts, graph_.size()) - 1];
      for (Region& depth : depths) {
        depth += to_any_start;
      }
    }
    return depths;
  }

  /// Gives each region's colour the untouched targets that no region is nearer to.
  HWY_INLINE void mark_nearest(const DistanceTable& table, std::span<const Region> regions,
                               Block* outlook) const {
    const std::size_t planes = planes_;
    const LaneSet untouched = nonzero_lanes(outlook, planes);
    for (const Region region : regions) {
      Block& nearest = outlook[planes + graph_.color(region)];
      store(load(nearest) | (untouched - unequal_lanes(table[region], outlook, planes)), nearest);
    }
  }

  [[nodiscard]] HWY_INLINE Worths worths_of(const Block* distances) const {
    Worths worths{};
    LaneSet higher = LaneSet::none();
    for (std::size_t plane = planes_; plane-- > 0;) {
      const LaneSet highest = load(distances[plane]) - higher;
      higher |= highest;
      for (std::size_t bits = std::min(plane + 1, most_worth); bits != 0; bits &= bits - 1) {
        Block& worth = worths[static_cast<std::size_t>(std::countr_zero(bits))];
        store(load(worth) | highest, worth);
      }
    }
    return worths;
  }

  [[nodiscard]] HWY_INLINE bool differ_in_at_most(std::uint64_t most, const Block* first,
                                                  const Block* second) const {
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_ && count <= most; ++group) {
      count += count_differences(first[group], second[group]);
    }
    return count <= most;
  }

  [[nodiscard]] HWY_INLINE bool is_nearer_to_at_most(std::uint64_t most, const Block* own,
                                                     const Block* rival) const {
    std::size_t count = 0;
    for (std::size_t group = 0; group < groups_ && count <= most; ++group) {
      count += lesser_lanes(own + group * planes_, rival + group * planes_, planes_).count();
    }
    return count <= most;
  }

  const RegionGraph& graph_;
  std::size_t colors_;
  std::vector<Region> targets_;
  std::size_t groups_ = 0;
  /// How far a state can be from a target.
  Region steps_ = 0;
  std::size_t planes_ = 0;
  /// The regions that some state may lack, and their neighbours. No others matter.
  std::vector<Region> open_;
  std::vector<DistanceTable> tables_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
