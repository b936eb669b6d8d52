#pragma once

#include <limits>
#include <vector>

#include "search/layers/layer_log.hpp"
#include "search/layers/maximal.hpp"
#include "search/layers/mover.hpp"
#include "search/layers/trail.hpp"

namespace floodit::detail::layers {

struct Plan {
  /// Only answers of fewer moves are sought.
  int limit = std::numeric_limits<int>::max();
  /// The states of a layer that are played on. A search that this narrows proves nothing.
  std::size_t width = std::numeric_limits<std::size_t>::max();
  LayerLog* log = nullptr;
};

/// An exact search for boards with narrow fronts, breadth first by the number of other moves.
///
/// A layer keeps only its maximal touched sets. That loses no optimum: if one set contains another,
/// it still does after the same move in both, so it needs no more other moves. A move that touches
/// nothing is skipped for the same reason, since any other move gives a superset.
///
/// If the player chooses the start, the first layer has a state for each.
class LayeredSearch {
 public:
  /// The graph must outlive the search.
  explicit LayeredSearch(const RegionGraph& graph);
  LayeredSearch(const LayeredSearch&) = delete;
  LayeredSearch& operator=(const LayeredSearch&) = delete;
  ~LayeredSearch() = default;

  /// From the start, adds layers until a state has touched everything, the bound reaches the limit,
  /// or the meter stops it.
  void run(const Plan& plan, Meter& meter);

  /// The other moves of the last whole layer.
  [[nodiscard]] int depth() const { return depth_; }
  /// No answer has fewer moves. Unless the meter stopped it, it is the optimum or else the limit,
  /// or one less if the starts differ in their finishing moves.
  [[nodiscard]] int lower_bound() const;
  /// The start and the other moves of the last layer's most promising state, for `complete_answer`.
  [[nodiscard]] Region start() const { return route().front(); }
  [[nodiscard]] std::vector<Color> other_moves() const;

  /// Those of the last run.
  [[nodiscard]] std::uint64_t states() const { return states_; }
  /// The most that it may hold before the next poll.
  [[nodiscard]] std::size_t bytes() const;
  [[nodiscard]] static std::size_t least_bytes(const RegionGraph& graph);

 private:
  struct Layer {
    void clear();

    Lists<Place> touched;
    Lists<Exit> exits;
    std::vector<Trail::Step> steps;
  };

  /// How far a state is from flooding the tips.
  struct Prospect {
    int to_farthest;
    int to_all;
    std::size_t state;

    bool operator<(const Prospect& other) const;
  };

  struct Child {
    Exits move;
    std::size_t parent;
  };

  /// The start, and then the other moves.
  [[nodiscard]] std::vector<Color> route() const;
  bool add_starts(Meter& meter);
  bool list_children(Meter& meter);
  bool build_next_layer(Meter& meter);
  void add_state(Trail::Step step);
  void enter_next_layer();
  [[nodiscard]] Prospect prospect_of(std::size_t state) const;
  void log_layer() const;

  const RegionGraph& graph_;
  int finishing_moves_;
  Arms arms_;
  Mover mover_;
  Maximal maximal_;
  /// For each tip, from each place.
  std::vector<std::vector<int>> distances_;

  Plan plan_;
  Trail trail_;
  Layer layer_;
  Layer next_;
  /// The states of the layer to play on.
  std::vector<Prospect> open_;
  Prospect best_{};
  std::vector<Child> children_;
  Lists<Place> children_touched_;
  int depth_ = 0;
  std::uint64_t states_ = 0;
};

}  // namespace floodit::detail::layers
