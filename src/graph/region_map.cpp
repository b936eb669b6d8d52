#include "graph/region_map.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {
namespace {

constexpr Region unlabeled = ~Region{0};

}  // namespace

RegionMap::RegionMap(const Board& board) : region_of_(board.cells().size(), unlabeled) {
  std::vector<Cell> waiting;
  for (Cell cell = 0; cell < region_of_.size(); ++cell) {
    if (board.cells()[cell] != wall && region_of_[cell] == unlabeled) {
      fill(board, cell, waiting);
    }
  }
  number_neighbors();
}

void RegionMap::fill(const Board& board, Cell seed, std::vector<Cell>& waiting) {
  Patch patch{board.cells()[seed], seed, 0};
  region_of_[seed] = size();
  for (waiting = {seed}; !waiting.empty(); ++patch.cells) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    for_each_neighbor(board, cell, [&](Cell beside) {
      if (board.cells()[beside] != patch.color) {
        neighbors_.push_back(beside);
      } else if (std::exchange(region_of_[beside], size()) == unlabeled) {
        waiting.push_back(beside);
      }
    });
  }
  regions_.push_back(patch);
  neighbor_begin_.push_back(neighbors_.size());
}

void RegionMap::number_neighbors() {
  std::vector<Region> last_listed_by(size(), unlabeled);
  std::size_t next = 0;
  std::size_t kept = 0;
  for (Region region = 0; region < size(); ++region) {
    for (; next < neighbor_begin_[region + 1]; ++next) {
      const Region neighbor = region_of_[neighbors_[next]];
      if (std::exchange(last_listed_by[neighbor], region) != region) {
        neighbors_[kept++] = neighbor;
      }
    }
    neighbor_begin_[region + 1] = kept;
    std::sort(neighbors_.data() + neighbor_begin_[region], neighbors_.data() + kept,
              [&](Region a, Region b) { return color(a) < color(b); });
  }
  neighbors_.resize(kept);
}

}  // namespace floodit::detail
