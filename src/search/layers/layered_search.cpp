#include "search/layers/layered_search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace floodit::detail::layers {
namespace {

std::vector<int> distances_to(Region tip, const RegionGraph& graph, const Arms& arms) {
  std::vector<int> distances(graph.size(), -1);
  std::vector<Region> queue = {tip};
  queue.reserve(graph.size());
  distances[arms.place_of[tip]] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const Region neighbor : graph.neighbors(queue[next])) {
      if (int& distance = distances[arms.place_of[neighbor]]; distance < 0) {
        distance = distances[arms.place_of[queue[next]]] + 1;
        queue.push_back(neighbor);
      }
    }
  }
  return distances;
}

}  // namespace

LayeredSearch::LayeredSearch(const RegionGraph& graph, Meter& meter, LayerLog* log)
    : graph_(graph),
      meter_(meter),
      log_(log),
      arms_(graph),
      mover_(graph, arms_),
      maximal_(arms_.main_begin) {
  for (const Region tip : arms_.tips) {
    distances_.push_back(distances_to(tip, graph, arms_));
  }
}

bool LayeredSearch::run() {
  if (!mover_.begin(meter_)) {
    return false;
  }
  add_state(Trail::root);
  enter_next_layer();
  while (!layer_.exits[best_state_].empty()) {
    if (!list_children() || !maximal_.pick(children_touched_, meter_) || !build_next_layer()) {
      return false;
    }
    if (log_ != nullptr) {
      log_layer();
    }
    enter_next_layer();
    ++depth_;
  }
  return true;
}

bool LayeredSearch::list_children() {
  children_.clear();
  children_touched_.clear();
  for (std::size_t parent = 0; parent < layer_.steps.size(); ++parent) {
    const Runs touched = layer_.touched[parent];
    for (Exits rest = layer_.exits[parent]; !rest.empty();) {
      children_.push_back({take_move(rest), parent});
      append_after(touched, children_.back().move, children_touched_.items);
      children_touched_.close();
      if (!meter_.spend(32 + 4 * touched.size())) {
        return false;
      }
    }
  }
  states_ += children_.size();
  return true;
}

bool LayeredSearch::build_next_layer() {
  next_.touched.clear();
  next_.exits.clear();
  next_.steps.clear();
  for (const std::uint32_t kept : maximal_.kept()) {
    const auto [move, parent] = children_[kept];
    if (!mover_.play(children_touched_[kept], layer_.exits[parent], move, meter_)) {
      return false;
    }
    add_state(trail_.add(layer_.steps[parent], move[0].color()));
  }
  return true;
}

void LayeredSearch::add_state(Trail::Step step) {
  next_.touched.add(mover_.touched());
  next_.exits.add(mover_.exits());
  next_.steps.push_back(step);
}

void LayeredSearch::enter_next_layer() {
  std::swap(layer_, next_);
  trail_.prune(layer_.steps);
  moves_left_ = std::numeric_limits<int>::max();
  for (std::size_t state = 0; state < layer_.steps.size(); ++state) {
    if (const int moves = layer_.exits[state].empty() ? -1 : moves_to_tips(state);
        moves < moves_left_) {
      moves_left_ = moves;
      best_state_ = state;
    }
  }
}

void LayeredSearch::log_layer() {
  log_->begin_layer();
  for (std::size_t child = 0; child < children_.size(); ++child) {
    log_->add_move(children_[child].move[0].color(), maximal_.container_of(child));
    if (child + 1 == children_.size() || children_[child + 1].parent != children_[child].parent) {
      log_->end_state();
    }
  }
}

/// A move of any kind touches only neighbours of what is touched. So an untouched tip takes one move
/// to leave the set, one for each step from there, and one to be flooded.
int LayeredSearch::moves_to_tips(std::size_t state) const {
  int most = 0;
  for (std::size_t tip = 0; tip < distances_.size(); ++tip) {
    if (!contains(layer_.touched[state], arms_.place_of[arms_.tips[tip]])) {
      int nearest = std::numeric_limits<int>::max();
      for (const Exit exit : layer_.exits[state]) {
        nearest = std::min(nearest, distances_[tip][exit.place()]);
      }
      most = std::max(most, nearest + 2);
    }
  }
  return most;
}

int LayeredSearch::lower_bound() const {
  return depth_ + std::max(graph_.finishing_moves(), moves_left_);
}

std::vector<Color> LayeredSearch::other_moves() const {
  return trail_.moves_to(layer_.steps.empty() ? Trail::root : layer_.steps[best_state_]);
}

std::size_t LayeredSearch::least_bytes(const RegionGraph& graph) {
  return 24 * std::size_t{graph.size()} + 16 * std::size_t{graph.color_count()};
}

std::size_t LayeredSearch::bytes() const {
  std::size_t growing = trail_.bytes() + maximal_.bytes() + children_touched_.bytes() +
                        children_.capacity() * sizeof(Child);
  for (const Layer* layer : {&layer_, &next_}) {
    growing += layer->touched.bytes() + layer->exits.bytes() +
               layer->steps.capacity() * sizeof(Trail::Step);
  }
  // While a vector doubles, it holds the old block too.
  return least_bytes(graph_) + 3 * growing + (log_ != nullptr ? log_->bytes() : 0);
}

}  // namespace floodit::detail::layers
