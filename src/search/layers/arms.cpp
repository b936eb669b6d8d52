#include "search/layers/arms.hpp"

#include <algorithm>
#include <numeric>

namespace floodit::detail::layers {
namespace {

/// For each region; the main arm is 0.
std::vector<std::uint32_t> arm_numbers(const RegionGraph& graph) {
  constexpr std::uint32_t longest_twig = 32;
  const auto parent_of = [&](Region region) {
    return *std::min_element(graph.neighbors(region).begin(), graph.neighbors(region).end());
  };
  std::vector<std::uint32_t> height(graph.size());
  std::vector<Region> tallest_child(graph.size());
  for (Region region = graph.size() - 1; region > RegionGraph::start; --region) {
    if (const Region parent = parent_of(region); height[region] >= height[parent]) {
      height[parent] = height[region] + 1;
      tallest_child[parent] = region;
    }
  }
  std::vector<std::uint32_t> arm(graph.size());
  std::uint32_t last_arm = 0;
  for (Region region = RegionGraph::start + 1; region < graph.size(); ++region) {
    const Region parent = parent_of(region);
    const bool branches = tallest_child[parent] != region && height[region] > longest_twig;
    arm[region] = branches ? ++last_arm : arm[parent];
  }
  return arm;
}

}  // namespace

Arms::Arms(const RegionGraph& graph) : place_of(arm_numbers(graph)), region_at(graph.size()) {
  std::vector<Place> ends(*std::max_element(place_of.begin(), place_of.end()) + std::size_t{1});
  for (const std::uint32_t arm : place_of) {
    ++ends[arm];
  }
  main_begin = graph.size() - ends[0];
  std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
  for (Region region = graph.size(); region-- > 0;) {
    place_of[region] = --ends[place_of[region]];
    region_at[place_of[region]] = region;
  }
  tips.push_back(region_at.back());
  if (main_begin > 0) {
    tips.push_back(*std::max_element(region_at.data(), region_at.data() + main_begin));
  }
}

}  // namespace floodit::detail::layers
