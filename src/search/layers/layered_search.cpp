#include "search/layers/layered_search.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "graph/distances.hpp"

namespace floodit::detail::layers {
namespace {

std::vector<int> distances_to(Region tip, const RegionGraph& graph, const Arms& arms) {
  const Distances distances(graph, tip);
  std::vector<int> by_place(graph.size());
  for (Region region = 0; region < graph.size(); ++region) {
    by_place[arms.place_of[region]] = distances.to[region];
  }
  return by_place;
}

}  // namespace

void LayeredSearch::Layer::clear() {
  touched.clear();
  exits.clear();
  steps.clear();
}

bool LayeredSearch::Prospect::operator<(const Prospect& other) const {
  return std::tie(to_farthest, to_all, state) <
         std::tie(other.to_farthest, other.to_all, other.state);
}

LayeredSearch::LayeredSearch(const RegionGraph& graph)
    : graph_(graph),
      finishing_moves_(graph.fewest_finishing_moves()),
      arms_(graph),
      mover_(graph, arms_),
      maximal_(arms_.main_begin) {
  for (const Region tip : arms_.tips) {
    distances_.push_back(distances_to(tip, graph, arms_));
  }
}

void LayeredSearch::run(const Plan& plan, Meter& meter) {
  plan_ = plan;
  trail_ = {};
  layer_.clear();
  next_.clear();
  best_ = {};
  depth_ = 0;
  states_ = 0;
  if (plan_.log != nullptr) {
    plan_.log->begin(plan_.limit, arms_.tips);
  }
  if (!add_starts(meter)) {
    return;
  }
  enter_next_layer();
  while (!layer_.exits[best_.state].empty() && lower_bound() < plan_.limit &&
         list_children(meter) && maximal_.pick(children_touched_, meter) &&
         build_next_layer(meter)) {
    if (plan_.log != nullptr) {
      log_layer();
    }
    ++depth_;
    enter_next_layer();
  }
}

/// In the order of their cells, as a certificate has them. A narrowed search takes the most
/// central.
bool LayeredSearch::add_starts(Meter& meter) {
  std::vector<Region> starts(std::min<std::size_t>(graph_.start_count(), plan_.width));
  std::iota(starts.begin(), starts.end(), RegionGraph::start);
  std::sort(starts.begin(), starts.end(), [&](Region one, Region other) {
    return graph_.first_cell(one) < graph_.first_cell(other);
  });
  for (const Region start : starts) {
    if (!mover_.begin(start, meter)) {
      return false;
    }
    add_state(trail_.add(Trail::root, start));
  }
  return true;
}

bool LayeredSearch::list_children(Meter& meter) {
  children_.clear();
  children_touched_.clear();
  for (const Prospect& parent : open_) {
    const Runs touched = layer_.touched[parent.state];
    for (Exits rest = layer_.exits[parent.state]; !rest.empty();) {
      children_.push_back({take_move(rest), parent.state});
      append_after(touched, children_.back().move, children_touched_.items);
      children_touched_.close();
      if (!meter.spend(32 + 4 * touched.size())) {
        return false;
      }
    }
  }
  states_ += children_.size();
  return true;
}

bool LayeredSearch::build_next_layer(Meter& meter) {
  next_.clear();
  for (const std::uint32_t kept : maximal_.kept()) {
    const auto [move, parent] = children_[kept];
    if (!mover_.play(children_touched_[kept], layer_.exits[parent], move, meter)) {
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
  open_.clear();
  for (std::size_t state = 0; state < layer_.steps.size(); ++state) {
    const Prospect prospect = prospect_of(state);
    best_ = state == 0 ? prospect : std::min(best_, prospect);
    // Otherwise no answer through it, or through a subset of it, is under the limit.
    if (depth_ + prospect.to_farthest < plan_.limit) {
      open_.push_back(prospect);
    }
  }
  if (open_.size() > plan_.width) {
    std::sort(open_.begin(), open_.end());
    open_.resize(plan_.width);
  }
}

/// A move of any kind touches only neighbours of what is touched. So an untouched tip takes one
/// move to leave the set, one for each step from there, and one to be flooded.
LayeredSearch::Prospect LayeredSearch::prospect_of(std::size_t state) const {
  // A state that has touched everything comes first.
  Prospect prospect{0, layer_.exits[state].empty() ? -1 : 0, state};
  for (std::size_t tip = 0; tip < distances_.size(); ++tip) {
    if (!contains(layer_.touched[state], arms_.place_of[arms_.tips[tip]])) {
      int nearest = std::numeric_limits<int>::max();
      for (const Exit exit : layer_.exits[state]) {
        nearest = std::min(nearest, distances_[tip][exit.place()]);
      }
      prospect.to_farthest = std::max(prospect.to_farthest, nearest + 2);
      prospect.to_all += nearest + 2;
    }
  }
  return prospect;
}

void LayeredSearch::log_layer() const {
  plan_.log->begin_layer();
  for (std::size_t child = 0; child < children_.size(); ++child) {
    plan_.log->add_move(children_[child].move[0].color(), maximal_.container_of(child));
    if (child + 1 == children_.size() || children_[child + 1].parent != children_[child].parent) {
      plan_.log->end_state();
    }
  }
}

int LayeredSearch::lower_bound() const {
  return std::min(plan_.limit, depth_ + std::max(finishing_moves_, best_.to_farthest));
}

std::vector<Color> LayeredSearch::route() const {
  return layer_.steps.empty() ? std::vector<Color>{RegionGraph::start}
                              : trail_.moves_to(layer_.steps[best_.state]);
}

std::vector<Color> LayeredSearch::other_moves() const {
  const std::vector<Color> whole = route();
  return {whole.begin() + 1, whole.end()};
}

std::size_t LayeredSearch::least_bytes(const RegionGraph& graph) {
  return 24 * std::size_t{graph.size()} + 16 * std::size_t{graph.color_count()};
}

std::size_t LayeredSearch::bytes() const {
  std::size_t growing = trail_.bytes() + maximal_.bytes() + children_touched_.bytes() +
                        children_.capacity() * sizeof(Child) + open_.capacity() * sizeof(Prospect);
  for (const Layer* layer : {&layer_, &next_}) {
    growing += layer->touched.bytes() + layer->exits.bytes() +
               layer->steps.capacity() * sizeof(Trail::Step);
  }
  // While a vector doubles, it holds the old block too.
  return least_bytes(graph_) + 3 * growing;
}

}  // namespace floodit::detail::layers
