#include "free_oracle.hpp"

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <vector>

namespace floodit::test {
namespace {

using Nodes = std::uint32_t;

Nodes nodes_beside(const Board& graph, Nodes set) {
  Nodes beside = 0;
  for (Nodes left = set; left != 0; left &= left - 1) {
    for (const std::uint32_t other :
         graph.links(static_cast<std::size_t>(std::countr_zero(left)))) {
      beside |= Nodes{1} << other;
    }
  }
  return beside & ~set;
}

/// Visits each connected set that extends `set` within `allowed`, once.
template <class Visit>
void for_each_extension(const Board& graph, Nodes set, Nodes allowed, Visit visit) {
  for (std::vector<std::pair<Nodes, Nodes>> waiting = {{set, allowed}}; !waiting.empty();) {
    auto [grown, open] = waiting.back();
    waiting.pop_back();
    visit(grown);
    for (Nodes next = nodes_beside(graph, grown) & open; next != 0; next &= next - 1) {
      const Nodes node = next & (0 - next);
      open &= ~node;
      waiting.emplace_back(grown | node, open);
    }
  }
}

}  // namespace

int optimum_by_all_sets(const Board& graph) {
  const Nodes all = (Nodes{1} << graph.cells().size()) - 1;
  std::vector<Nodes> sets;
  for (Nodes node = 1; node < all; node *= 2) {
    for_each_extension(graph, node, all & ~(node - 1), [&](Nodes set) { sets.push_back(set); });
  }
  std::sort(sets.begin(), sets.end());
  std::unordered_map<Nodes, std::vector<int>> costs;
  for (const Nodes set : sets) {
    std::vector<int> cost(graph.color_count(), std::popcount(set));
    if (std::has_single_bit(set)) {
      cost[graph.cells()[static_cast<std::size_t>(std::countr_zero(set))]] = 0;
    }
    for_each_extension(graph, set & (0 - set), set, [&](Nodes part) {
      if (const auto rest = costs.find(set & ~part); rest != costs.end()) {
        const std::vector<int>& own = costs.at(part);
        for (std::size_t color = 0; color < cost.size(); ++color) {
          cost[color] = std::min(cost[color], own[color] + rest->second[color]);
        }
      }
    });
    const int least = *std::min_element(cost.begin(), cost.end());
    for (int& moves : cost) {
      moves = std::min(moves, least + 1);
    }
    costs[set] = cost;
  }
  const std::vector<int>& cost = costs.at(all);
  return graph.rules().goal ? cost[*graph.rules().goal]
                            : *std::min_element(cost.begin(), cost.end());
}

}  // namespace floodit::test
