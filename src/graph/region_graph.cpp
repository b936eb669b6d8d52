#include "graph/region_graph.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "board/neighbors.hpp"

namespace floodit::detail {
namespace {

constexpr Region none = std::numeric_limits<Region>::max();

/// Numbers regions in the order that they are discovered, and lists the cells around each.
struct Labeling {
  explicit Labeling(const Board& board)
      : neighborhood(board), colors(board.cells().data()), region_of(board.cells().size(), none) {
    for (std::vector<std::uint32_t>* list : {&seeds, &cell_counts, &around_end}) {
      list->reserve(region_of.size() + 1);
    }
    around.reserve(4 * region_of.size());
  }

  /// The region of a cell.
  Region discover(Cell cell) { return region_of[cell] != none ? region_of[cell] : fill(cell); }

  [[gnu::flatten]] Region fill(Cell seed) {
    const auto region = static_cast<Region>(seeds.size());
    const Color color = colors[seed];
    region_of[seed] = region;
    cells.clear();
    Cell cell = seed;
    for (std::size_t next = 0;; cell = cells[next++]) {
      neighborhood.for_each(cell, [&](Cell beside) {
        if (colors[beside] != color) {
          around.push_back(beside);
        } else if (std::exchange(region_of[beside], region) == none) {
          cells.push_back(beside);
        }
      });
      if (next == cells.size()) {
        break;
      }
    }
    seeds.push_back(seed);
    cell_counts.push_back(static_cast<std::uint32_t>(cells.size() + 1));
    around_end.push_back(static_cast<std::uint32_t>(around.size()));
    return region;
  }

  Neighborhood neighborhood;
  const Color* colors;
  std::vector<Region> region_of;
  std::vector<Cell> seeds;
  std::vector<std::uint32_t> cell_counts;
  /// Region by region, with repeats.
  std::vector<Cell> around;
  std::vector<std::uint32_t> around_end;
  /// Of the region being filled, but for its seed.
  std::vector<Cell> cells;
};

}  // namespace

RegionGraph::RegionGraph(const Board& board)
    : RegionGraph(board, board.needs_taps() ? first_open_cell(board) : start_cell(board)) {}

RegionGraph RegionGraph::of_all_islands(const Board& board) {
  return {board, first_open_cell(board), true};
}

RegionGraph::RegionGraph(const Board& board, Cell root_cell, bool has_all_islands)
    : goal_(board.rules().goal), chooses_start_(board.rules().best_start) {
  const std::size_t cell_count = board.cells().size();
  Labeling labeling(board);
  for (Cell seed = root_cell; seed < (has_all_islands ? cell_count : root_cell + 1); ++seed) {
    if (board.cells()[seed] != wall) {
      labeling.discover(seed);
    }
  }
  // The cells around each region are replaced by its neighbours, which are no more.
  std::vector<Cell>& around = labeling.around;
  std::vector<Region> last_listed_by(cell_count, none);
  std::uint32_t kept = 0;
  for (std::uint32_t region = 0, next = 0; region < labeling.seeds.size(); ++region) {
    for (const std::uint32_t end = std::exchange(labeling.around_end[region], kept); next < end;
         ++next) {
      const Region neighbor = labeling.discover(around[next]);
      around[kept] = neighbor;
      kept += std::exchange(last_listed_by[neighbor], region) == region ? 0U : 1U;
    }
  }
  around.resize(kept);
  neighbors_ = std::move(around);
  neighbor_begin_ = std::move(labeling.around_end);
  neighbor_begin_.push_back(kept);
  cell_counts_ = std::move(labeling.cell_counts);
  first_cells_ = std::move(labeling.seeds);
  for (Cell cell = 0; chooses_start_ && cell < cell_count; ++cell) {
    if (const Region region = labeling.region_of[cell]; region != none) {
      first_cells_[region] = std::min(first_cells_[region], cell);
    }
  }
  colors_.resize(first_cells_.size());
  std::transform(first_cells_.begin(), first_cells_.end(), colors_.begin(),
                 [&](Cell cell) { return board.cells()[cell]; });
  list_by_color(board.color_count());
  if (has_all_islands) {
    region_of_ = std::move(labeling.region_of);
  }
}

void RegionGraph::list_by_color(std::size_t color_count) {
  color_begin_.assign(color_count + 1, 0);
  for (Region region = 0; region < size(); ++region) {
    colors_in_play_ += color_begin_[colors_[region]]++ == 0 ? 1 : 0;
  }
  colors_in_play_ += goal_ && color_begin_[*goal_] == 0 ? 1 : 0;
  std::partial_sum(color_begin_.begin(), color_begin_.end(), color_begin_.begin());
  by_color_.resize(size());
  for (Region region = 0; region < size(); ++region) {
    by_color_[--color_begin_[colors_[region]]] = region;
  }
}

int RegionGraph::fewest_finishing_moves() const {
  int fewest = finishing_moves();
  for (Region region = 1; region < start_count(); ++region) {
    fewest = std::min(fewest, finishing_moves(region));
  }
  return fewest;
}

std::size_t RegionGraph::bytes() const {
  return sizeof(Region) * (3 * colors_.size() + neighbor_begin_.size() + neighbors_.size() +
                           color_begin_.size() + by_color_.size());
}

}  // namespace floodit::detail
