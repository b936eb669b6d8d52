#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// Solves a board whose regions lie in one row, from its best start or in the free game.
///
/// A move joins two regions to a patch, and not just one, if they have one colour and all between
/// them is that patch. Such a pair is an *arc*. Arcs never cross, and in one flood each lies inside
/// the next. So the optimum is one less than the regions, less the most arcs that can be drawn.
/// docs/proofs.md has the argument.
class RowSolver {
 public:
  static constexpr Region most_regions = 16384;

  enum class Game { one_flood, free };

  struct Step {
    Region region;
    Color color;
  };

  /// Whether the regions, at least two, form a row whose table fits the memory.
  static bool suits(const RegionGraph& graph, std::size_t memory);
  /// Requires a graph that suits. Gives nothing if `keep_going` returns false.
  static std::optional<RowSolver> solve(const RegionGraph& graph, Game game,
                                        const std::function<bool()>& keep_going);

  /// The fewest moves that end in any colour.
  [[nodiscard]] int optimum() const { return last() - arcs(0, last()); }
  /// Those that end in each colour, which are at most one more.
  [[nodiscard]] std::vector<int> optima(Color color_count) const;
  /// An answer of `optimum` moves, which ends in the goal if any does.
  [[nodiscard]] std::vector<Step> answer(std::optional<Color> goal) const;

 private:
  RowSolver(const RegionGraph& graph, Game game);

  [[nodiscard]] int last() const { return static_cast<int>(regions_.size()) - 1; }
  [[nodiscard]] Color color(int place) const { return colors_[static_cast<std::size_t>(place)]; }
  [[nodiscard]] Step move(int place, Color to) const {
    return {regions_[static_cast<std::size_t>(place)], to};
  }
  /// The most arcs between two places, in either order.
  [[nodiscard]] int arcs(int one, int other) const;
  [[nodiscard]] bool can_end_at(int place) const;
  void add_nested(std::size_t first);
  void add_uncrossed(std::size_t first);
  [[nodiscard]] std::vector<Step> flood(int final_place) const;
  void paint(int from, int to, std::vector<Step>& moves) const;

  Game game_;
  /// In the order of the row.
  std::vector<Region> regions_;
  std::vector<Color> colors_;
  /// For each first place, the most arcs up to each place from there on.
  std::vector<std::vector<std::int16_t>> arcs_;
};

}  // namespace floodit::detail
