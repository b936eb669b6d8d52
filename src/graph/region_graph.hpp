#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <span>
#include <vector>

namespace floodit::detail {

using Region = std::uint32_t;

/// The board with each connected patch of one colour contracted to a region.
/// Regions are numbered breadth first, so the start is 0 and higher numbers lie farther out.
class RegionGraph {
 public:
  static constexpr Region start = 0;

  /// Requires a playable board.
  explicit RegionGraph(const Board& board);

  [[nodiscard]] Region size() const { return static_cast<Region>(colors_.size()); }
  [[nodiscard]] Color color_count() const { return static_cast<Color>(color_begin_.size() - 1); }
  [[nodiscard]] Color color(Region region) const { return colors_[region]; }

  [[nodiscard]] std::uint32_t cell_count(Region region) const { return cell_counts_[region]; }
  /// An index into the board's cells.
  [[nodiscard]] std::uint32_t first_cell(Region region) const { return first_cells_[region]; }

  [[nodiscard]] std::span<const Region> neighbors(Region region) const {
    return {neighbors_.data() + neighbor_begin_[region],
            neighbor_begin_[region + 1] - neighbor_begin_[region]};
  }

  /// The regions of a colour, farthest first. The start is never among them.
  [[nodiscard]] std::span<const Region> regions_of(Color color) const {
    return {by_color_.data() + color_begin_[color], color_begin_[color + 1] - color_begin_[color]};
  }

  /// The colours that have a region besides the start. Each takes one finishing move.
  [[nodiscard]] int finishing_moves() const { return finishing_moves_; }

  [[nodiscard]] std::size_t bytes() const;

 private:
  void list_by_color(std::size_t color_count);

  std::vector<Color> colors_;
  std::vector<std::uint32_t> first_cells_;
  std::vector<std::uint32_t> cell_counts_;
  std::vector<std::uint32_t> neighbor_begin_;
  std::vector<Region> neighbors_;
  std::vector<std::uint32_t> color_begin_;
  std::vector<Region> by_color_;
  int finishing_moves_ = 0;
};

}  // namespace floodit::detail
