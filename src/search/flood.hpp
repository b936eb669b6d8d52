#pragma once

#include <limits>
#include <span>
#include <vector>

#include "graph/region_graph.hpp"

namespace floodit::detail {

/// A game in progress, with undo. Each region is flooded, on the frontier or untouched.
/// A move costs only the edges of the regions that it floods. It pays no heed to a goal.
class Flood {
 public:
  explicit Flood(const RegionGraph& graph, Region start = RegionGraph::start);

  /// Whether playing the colour floods anything. The current colour never does.
  [[nodiscard]] bool gains(Color color) const { return first_on_frontier_[color] != end_of_list; }
  /// Whether playing the colour floods all that is left of it.
  [[nodiscard]] bool finishes(Color color) const {
    return gains(color) && untouched_of_[color] == 0;
  }
  /// Whether a region of the colour is outside the flood.
  [[nodiscard]] bool lacks(Color color) const { return gains(color) || untouched_of_[color] > 0; }
  /// The colours outside the flood. Each needs a move of its own, so this is a lower bound.
  [[nodiscard]] int colors_left() const { return colors_left_; }
  [[nodiscard]] bool solved() const { return colors_left_ == 0; }
  [[nodiscard]] const std::vector<Color>& moves() const { return moves_; }
  /// The flooded and frontier regions, in the order that they were touched.
  [[nodiscard]] std::span<const Region> touched() const { return touched_; }

  template <class Visit>
  void for_each_on_frontier(Color color, Visit visit) const {
    for (Region region = first_on_frontier_[color]; region != end_of_list;
         region = next_on_frontier_[region]) {
      visit(region);
    }
  }

  /// Requires `gains(color)`.
  void play(Color color);
  void undo();

 private:
  static constexpr Region untouched = std::numeric_limits<Region>::max();
  static constexpr Region end_of_list = untouched - 1;

  struct UndoRecord {
    Region first_flooded;
    Region touched_before;
  };

  void touch_around(Region region);

  const RegionGraph& graph_;
  // The frontier is one linked list for each colour.
  std::vector<Region> first_on_frontier_;
  std::vector<Region> next_on_frontier_;
  std::vector<std::size_t> untouched_of_;
  std::vector<Region> touched_;
  std::vector<Color> moves_;
  std::vector<UndoRecord> undo_records_;
  int colors_left_ = 0;
};

/// Moves that flood everything from the start, and then the goal unless the board has its colour.
std::vector<Color> ending_in_goal(const RegionGraph& graph, Region start, std::vector<Color> moves);

}  // namespace floodit::detail
