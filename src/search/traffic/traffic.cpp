#include "search/traffic/traffic.hpp"

#include <algorithm>

namespace floodit::detail {
namespace {

constexpr Region unreached = ~Region{0};

}  // namespace

Traffic::Traffic(const RegionGraph& graph)
    : graph_(graph), traffic_(graph.size()), depth_(graph.size(), unreached) {
  order_.reserve(graph.size());
}

void Traffic::survey(const Flood& flood) {
  for (const Region region : order_) {
    depth_[region] = depth_[region] == 0 ? 0 : unreached;
  }
  for (; touched_ < flood.touched().size(); ++touched_) {
    depth_[flood.touched()[touched_]] = 0;
  }
  order_.clear();
  for (Color color = 0; color < graph_.color_count(); ++color) {
    flood.for_each_on_frontier(color, [&](Region region) { order_.push_back(region); });
  }
  for (std::size_t next = 0; next < order_.size(); ++next) {
    const Region region = order_[next];
    traffic_[region] = static_cast<float>(depth_[region]);
    for (const Region neighbor : graph_.neighbors(region)) {
      if (depth_[neighbor] == unreached) {
        depth_[neighbor] = depth_[region] + 1;
        order_.push_back(neighbor);
      }
    }
  }
  for (auto region = order_.rbegin(); region != order_.rend() && depth_[*region] > 0; ++region) {
    pass_back(*region);
  }
}

void Traffic::pass_back(Region region) {
  const auto neighbors = graph_.neighbors(region);
  const auto is_nearer = [&](Region neighbor) { return depth_[neighbor] < depth_[region]; };
  const auto paths = std::count_if(neighbors.begin(), neighbors.end(), is_nearer);
  const float share = traffic_[region] / static_cast<float>(paths);
  for (const Region neighbor : neighbors) {
    traffic_[neighbor] += static_cast<float>(is_nearer(neighbor)) * share;
  }
}

}  // namespace floodit::detail
