#include "graph/region_graph.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "board/neighbors.hpp"

namespace floodit::detail {
namespace {

constexpr Region none = std::numeric_limits<Region>::max();

/// Numbers regions in the order that they are discovered, and lists their cells in that order.
class Labeling {
 public:
  explicit Labeling(const Board& board) : board_(board), region_of_(board.cells().size(), none) {
    cells_.reserve(board.cells().size());
  }

  /// The region of a cell. A new one is filled, which appends its cells to `cells()`.
  Region discover(Cell seed) {
    if (region_of_[seed] == none) {
      fill(seed);
    }
    return region_of_[seed];
  }

  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  std::vector<Region> take_regions() { return std::move(region_of_); }

 private:
  void fill(Cell seed) {
    const Color color = board_.cells()[seed];
    region_of_[seed] = count_;
    cells_.push_back(seed);
    for (std::size_t next = cells_.size() - 1; next < cells_.size(); ++next) {
      for_each_neighbor(board_, cells_[next], [&](Cell cell) {
        if (board_.cells()[cell] == color && region_of_[cell] == none) {
          region_of_[cell] = count_;
          cells_.push_back(cell);
        }
      });
    }
    ++count_;
  }

  const Board& board_;
  std::vector<Region> region_of_;
  std::vector<Cell> cells_;
  Region count_ = 0;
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
  colors_.reserve(cell_count);
  first_cells_.reserve(cell_count);
  cell_counts_.reserve(cell_count);
  neighbor_begin_.reserve(cell_count + 1);
  neighbors_.reserve(4 * cell_count);

  Labeling labeling(board);
  std::vector<Region> last_listed_by(cell_count, none);
  for (Cell seed = root_cell; seed < (has_all_islands ? cell_count : root_cell + 1); ++seed) {
    if (board.cells()[seed] != wall) {
      labeling.discover(seed);
    }
  }
  for (std::size_t next = 0; next < labeling.cells().size(); ++next) {
    const Cell cell = labeling.cells()[next];
    const Region region = labeling.discover(cell);
    if (region == size()) {
      colors_.push_back(board.cells()[cell]);
      first_cells_.push_back(cell);
      cell_counts_.push_back(0);
      neighbor_begin_.push_back(static_cast<std::uint32_t>(neighbors_.size()));
      last_listed_by[region] = region;
    }
    ++cell_counts_[region];
    if (chooses_start_) {
      first_cells_[region] = std::min(first_cells_[region], cell);
    }
    for_each_neighbor(board, cell, [&](Cell beside) {
      const Region neighbor = labeling.discover(beside);
      if (last_listed_by[neighbor] != region) {
        last_listed_by[neighbor] = region;
        neighbors_.push_back(neighbor);
      }
    });
  }
  neighbor_begin_.push_back(static_cast<std::uint32_t>(neighbors_.size()));
  list_by_color(board.color_count());
  if (has_all_islands) {
    region_of_ = labeling.take_regions();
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
