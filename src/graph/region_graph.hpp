#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <optional>
#include <span>
#include <vector>

namespace floodit::detail {

using Region = std::uint32_t;

/// The board with each connected patch of one colour contracted to a region.
/// Regions are numbered breadth first, so the start is 0 and higher numbers lie farther out.
/// If the player chooses the start, region 0 is only the first of those to choose from.
class RegionGraph {
 public:
  static constexpr Region start = 0;

  /// Requires a playable board.
  explicit RegionGraph(const Board& board);
  /// With the region of that cell as region 0.
  RegionGraph(const Board& board, std::uint32_t root_cell) : RegionGraph(board, root_cell, false) {}
  /// The regions of every island, numbered by their lowest cells instead. It has no start.
  static RegionGraph of_all_islands(const Board& board);

  [[nodiscard]] Region size() const { return static_cast<Region>(colors_.size()); }
  [[nodiscard]] Color color_count() const { return static_cast<Color>(color_begin_.size() - 1); }
  [[nodiscard]] Color color(Region region) const { return colors_[region]; }

  [[nodiscard]] std::uint32_t cell_count(Region region) const { return cell_counts_[region]; }
  /// An index into the board's cells; if the player chooses the start, the region's lowest.
  [[nodiscard]] std::uint32_t first_cell(Region region) const { return first_cells_[region]; }
  /// Requires a graph of all islands, and a cell that is no wall. A search has no use for this.
  [[nodiscard]] Region region_of(std::uint32_t cell) const { return region_of_[cell]; }

  [[nodiscard]] std::span<const Region> neighbors(Region region) const {
    return {neighbors_.data() + neighbor_begin_[region],
            neighbor_begin_[region + 1] - neighbor_begin_[region]};
  }

  /// The regions of a colour, farthest first.
  [[nodiscard]] std::span<const Region> regions_of(Color color) const {
    return {by_color_.data() + color_begin_[color], color_begin_[color + 1] - color_begin_[color]};
  }

  /// The colour of the last move. That move is the goal's only finishing move: playing the goal
  /// earlier spares none, even if it takes the colour off the board, so it counts as an other move.
  [[nodiscard]] std::optional<Color> goal() const { return goal_; }
  [[nodiscard]] bool chooses_start() const { return chooses_start_; }
  /// The regions below this number may be the start.
  [[nodiscard]] Region start_count() const { return chooses_start_ ? size() : 1; }

  /// One for each colour that has a region besides the start, and for a goal not yet reached.
  [[nodiscard]] int finishing_moves(Region from = start) const {
    const bool is_spared = goal_ == color(from) ? size() == 1 : regions_of(color(from)).size() == 1;
    return colors_in_play_ - (is_spared ? 1 : 0);
  }
  /// From any start that the rules allow.
  [[nodiscard]] int fewest_finishing_moves() const;

  [[nodiscard]] std::size_t bytes() const;

 private:
  RegionGraph(const Board& board, std::uint32_t root_cell, bool has_all_islands);

  void list_by_color(std::size_t color_count);

  std::vector<Region> region_of_;
  std::vector<Color> colors_;
  std::vector<std::uint32_t> first_cells_;
  std::vector<std::uint32_t> cell_counts_;
  std::vector<std::uint32_t> neighbor_begin_;
  std::vector<Region> neighbors_;
  std::vector<std::uint32_t> color_begin_;
  std::vector<Region> by_color_;
  std::optional<Color> goal_;
  bool chooses_start_;
  /// Those of the regions, and the goal.
  int colors_in_play_ = 0;
};

}  // namespace floodit::detail
