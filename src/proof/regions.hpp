#pragma once

#include <floodit/board.hpp>
#include <vector>

// The checker's own view of the board. On purpose, it shares no code with the search.
namespace floodit::checker {

constexpr std::size_t none = ~std::size_t{0};

/// For each region, those beside it.
using Links = std::vector<std::vector<std::size_t>>;

/// Requires that all the regions are connected.
std::vector<std::size_t> distances_to(std::size_t region, const Links& neighbors);

/// The board may have islands, but then the walks are of no use.
struct Regions {
  explicit Regions(const Board& board);

  /// For each region, whether that many blind steps from a start touch it.
  [[nodiscard]] std::vector<bool> touched_after(std::size_t from, std::size_t blind_steps) const;

  /// The colours besides the goal that have a region besides that start, and a goal not yet
  /// reached.
  [[nodiscard]] std::size_t finishing_moves(std::size_t from) const;

  /// Numbers the regions as a walk from the start meets them, or with no start from region 0. It
  /// goes outwards, or if `depth_first` around a spanning tree.
  void renumber(bool depth_first);

  /// `none` for a wall.
  std::vector<std::size_t> of_cell;
  /// Colours are numbered in the order that they first appear in the cells.
  std::vector<std::size_t> color;
  /// In rising order.
  Links neighbors;
  /// For each colour, its regions, in rising order.
  std::vector<std::vector<std::size_t>> of_color;
  /// `none` in the free game, and if the player chooses it.
  std::size_t start = none;
  /// `none` if there is no goal, and `of_color.size()` if it is on no cell.
  std::size_t goal = none;
};

}  // namespace floodit::checker
