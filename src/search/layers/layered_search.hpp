#pragma once

#include <vector>

#include "search/layers/layer_log.hpp"
#include "search/layers/maximal.hpp"
#include "search/layers/mover.hpp"
#include "search/layers/trail.hpp"

namespace floodit::detail::layers {

/// An exact search for boards with narrow fronts, breadth first by the number of other moves.
///
/// A layer keeps only its maximal touched sets. That loses no optimum: if one set contains another,
/// it still does after the same move in both, so it needs no more other moves. A move that touches
/// nothing is skipped for the same reason, since any other move gives a superset.
class LayeredSearch {
 public:
  /// `log` may be null. All three must outlive the search.
  LayeredSearch(const RegionGraph& graph, Meter& meter, LayerLog* log);

  /// Adds layers until a state has touched everything, or the meter stops it. Call it once.
  /// Returns whether it is the first.
  bool run();

  // These describe the last whole layer, and may be called while the meter polls.

  /// Its number of other moves.
  [[nodiscard]] int depth() const { return depth_; }
  /// No answer has fewer moves. It is the optimum if `run` returned true.
  [[nodiscard]] int lower_bound() const;
  /// The other moves to its most promising state, for `complete_answer`.
  [[nodiscard]] std::vector<Color> other_moves() const;

  /// The regions whose distance `lower_bound` goes by.
  [[nodiscard]] const std::vector<Region>& tips() const { return arms_.tips; }
  [[nodiscard]] std::uint64_t states() const { return states_; }
  /// The most that it may hold before the next poll.
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] static std::size_t least_bytes(const RegionGraph& graph);

 private:
  struct Layer {
    Lists<Place> touched;
    Lists<Exit> exits;
    std::vector<Trail::Step> steps;
  };

  struct Child {
    Exits move;
    std::size_t parent;
  };

  bool list_children();
  bool build_next_layer();
  void add_state(Trail::Step step);
  void enter_next_layer();
  void log_layer();
  [[nodiscard]] int moves_to_tips(std::size_t state) const;

  const RegionGraph& graph_;
  Meter& meter_;
  LayerLog* log_;
  Arms arms_;
  Mover mover_;
  Maximal maximal_;
  Trail trail_;
  /// For each tip, from each place.
  std::vector<std::vector<int>> distances_;
  Layer layer_;
  Layer next_;
  std::vector<Child> children_;
  Lists<Place> children_touched_;
  int depth_ = 0;
  std::size_t best_state_ = 0;
  int moves_left_ = 0;
  std::uint64_t states_ = 0;
};

}  // namespace floodit::detail::layers
