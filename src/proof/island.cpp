#include "proof/island.hpp"

#include <algorithm>

namespace floodit::checker {

std::size_t Island::color_numbered(std::size_t number) const {
  const auto found = std::lower_bound(color_numbers.begin(), color_numbers.end(), number);
  return found != color_numbers.end() && *found == number
             ? static_cast<std::size_t>(found - color_numbers.begin())
             : none;
}

Islands::Islands(const Regions& regions)
    : island_of(regions.color.size(), none), place_of(regions.color.size()) {
  for (std::size_t first = 0; first < island_of.size(); ++first) {
    if (island_of[first] != none) {
      continue;
    }
    Island island;
    island_of[first] = all.size();
    std::vector<std::size_t> members = {first};
    for (std::size_t next = 0; next < members.size(); ++next) {
      island.color.push_back(regions.color[members[next]]);
      island.neighbors.emplace_back();
      for (const std::size_t neighbor : regions.neighbors[members[next]]) {
        if (island_of[neighbor] == none) {
          island_of[neighbor] = all.size();
          place_of[neighbor] = members.size();
          members.push_back(neighbor);
        }
        island.neighbors.back().push_back(place_of[neighbor]);
      }
    }
    std::vector<std::size_t>& numbers = island.color_numbers = island.color;
    std::sort(numbers.begin(), numbers.end());
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    for (std::size_t& color : island.color) {
      color = island.color_numbered(color);
    }
    all.push_back(std::move(island));
  }
}

}  // namespace floodit::checker
