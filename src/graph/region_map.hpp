#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <span>
#include <vector>

#include "board/neighbors.hpp"
#include "graph/region_graph.hpp"

namespace floodit::detail {

/// The regions of a whole board, islands and all, numbered by their first cells. It needs no start.
class RegionMap {
 public:
  /// What a tap would join to a region.
  struct Merge {
    Region region = 0;
    Color color = 0;
    std::uint32_t regions = 0;
    std::uint32_t cells = 0;
  };

  explicit RegionMap(const Board& board);

  [[nodiscard]] Region size() const { return static_cast<Region>(regions_.size()); }
  /// Requires a cell that is no wall.
  [[nodiscard]] Region region_of(Cell cell) const { return region_of_[cell]; }
  [[nodiscard]] Color color(Region region) const { return regions_[region].color; }
  [[nodiscard]] Cell first_cell(Region region) const { return regions_[region].first_cell; }
  [[nodiscard]] std::uint32_t cell_count(Region region) const { return regions_[region].cells; }
  /// In the order of their colours.
  [[nodiscard]] std::span<const Region> neighbors(Region region) const {
    return {neighbors_.data() + neighbor_begin_[region],
            neighbor_begin_[region + 1] - neighbor_begin_[region]};
  }

  /// Visits every tap that merges anything, region by region.
  template <class Visit>
  void for_each_merge(Visit visit) const {
    for (Region region = 0; region < size(); ++region) {
      const std::span<const Region> beside = neighbors(region);
      for (auto next = beside.begin(); next != beside.end();) {
        Merge merge{region, color(*next)};
        for (; next != beside.end() && color(*next) == merge.color; ++next) {
          ++merge.regions;
          merge.cells += cell_count(*next);
        }
        visit(merge);
      }
    }
  }

 private:
  struct Patch {
    Color color;
    Cell first_cell;
    std::uint32_t cells;
  };

  /// Labels a new region, and lists the cells beside it in place of its neighbours.
  void fill(const Board& board, Cell seed, std::vector<Cell>& waiting);
  void number_neighbors();

  std::vector<Region> region_of_;
  std::vector<Patch> regions_;
  std::vector<std::size_t> neighbor_begin_ = {0};
  std::vector<Region> neighbors_;
};

}  // namespace floodit::detail
