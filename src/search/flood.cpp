#include "search/flood.hpp"

#include <utility>

namespace floodit::detail {

Flood::Flood(const RegionGraph& graph, Region start)
    : graph_(graph),
      first_on_frontier_(graph.color_count(), end_of_list),
      next_on_frontier_(graph.size(), untouched),
      untouched_of_(graph.color_count()) {
  for (Color color = 0; color < graph.color_count(); ++color) {
    untouched_of_[color] = graph.regions_of(color).size() - (color == graph.color(start) ? 1 : 0);
    colors_left_ += untouched_of_[color] > 0 ? 1 : 0;
  }
  touched_.reserve(graph.size());
  touched_.push_back(start);
  next_on_frontier_[start] = end_of_list;
  touch_around(start);
}

void Flood::play(Color color) {
  colors_left_ -= finishes(color) ? 1 : 0;
  const Region first = std::exchange(first_on_frontier_[color], end_of_list);
  moves_.push_back(color);
  undo_records_.push_back({first, static_cast<Region>(touched_.size())});
  for (Region region = first; region != end_of_list; region = next_on_frontier_[region]) {
    touch_around(region);
  }
}

void Flood::undo() {
  const UndoRecord record = undo_records_.back();
  for (; touched_.size() > record.touched_before; touched_.pop_back()) {
    const Region region = touched_.back();
    first_on_frontier_[graph_.color(region)] = std::exchange(next_on_frontier_[region], untouched);
    ++untouched_of_[graph_.color(region)];
  }
  first_on_frontier_[moves_.back()] = record.first_flooded;
  colors_left_ += finishes(moves_.back()) ? 1 : 0;
  moves_.pop_back();
  undo_records_.pop_back();
}

void Flood::touch_around(Region region) {
  for (const Region neighbor : graph_.neighbors(region)) {
    if (next_on_frontier_[neighbor] == untouched) {
      const Color color = graph_.color(neighbor);
      next_on_frontier_[neighbor] = std::exchange(first_on_frontier_[color], neighbor);
      --untouched_of_[color];
      touched_.push_back(neighbor);
    }
  }
}

std::vector<Color> ending_in_goal(const RegionGraph& graph, Region start,
                                  std::vector<Color> moves) {
  const std::optional<Color> goal = graph.goal();
  if (goal && *goal != (moves.empty() ? graph.color(start) : moves.back())) {
    moves.push_back(*goal);
  }
  return moves;
}

}  // namespace floodit::detail
