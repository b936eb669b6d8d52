#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// A game under any rules, as regions that merge into patches. A patch is named by one of its
/// regions. Nothing here depends on how the colours are numbered.
class Patches {
 public:
  explicit Patches(const RegionGraph& graph);

  /// Begins a game, the first one too.
  void restart();

  Region patch_of(Region region);
  [[nodiscard]] bool is_patch(Region region) const { return leaders_[region] == region; }
  [[nodiscard]] Color color(Region patch) const { return colors_[patch]; }
  [[nodiscard]] std::uint32_t cell_count(Region patch) const { return cell_counts_[patch]; }

  /// The patches that touch it, each once. It lasts until the next move.
  std::span<const Region> border(Region patch);
  /// For a patch in the `border` last asked for: how many it touches that lie beyond that border.
  std::uint32_t count_beyond(Region patch);

  void recolor(Region patch, Color color);

 private:
  const RegionGraph& graph_;
  std::vector<Region> leaders_;
  std::vector<Color> colors_;
  std::vector<std::uint32_t> cell_counts_;
  /// These may repeat a patch, or name it by any of its regions.
  std::vector<std::vector<Region>> borders_;
  std::vector<std::uint64_t> seen_at_;
  std::uint64_t looks_ = 0;
};

}  // namespace floodit::detail
