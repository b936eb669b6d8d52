#include "oracles/free_oracle.hpp"

#include <algorithm>
#include <bit>
#include <span>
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

/// For each of some connected sets, the fewest moves that turn it to each colour. A set of more
/// than one node is two smaller ones in that colour, or takes one more move than some other colour
/// does.
class CostTable {
 public:
  CostTable(std::size_t sets, std::size_t colors)
      : colors_(colors), costs_(sets * colors, 1 << 20) {}

  std::span<int> operator[](std::size_t set) { return {&costs_[set * colors_], colors_}; }

  void split(std::size_t set, std::size_t part, std::size_t rest) {
    for (std::size_t color = 0; color < colors_; ++color) {
      int& cost = costs_[set * colors_ + color];
      cost = std::min(cost, costs_[part * colors_ + color] + costs_[rest * colors_ + color]);
    }
  }

  void recolor(std::size_t set) {
    const std::span<int> costs = (*this)[set];
    const int least = *std::min_element(costs.begin(), costs.end());
    for (int& cost : costs) {
      cost = std::min(cost, least + 1);
    }
  }

 private:
  std::size_t colors_;
  std::vector<int> costs_;
};

/// Numbers the subtrees under each top node from 0, with one digit for each child of the top: 0 if
/// the child is left out, and else 1 more than the number of the child's own subtree.
struct Subtrees {
  explicit Subtrees(const Board& tree)
      : children(tree.cells().size()),
        count(children.size(), 1),
        place_value(children.size()),
        first(children.size()) {
    for (std::size_t node = children.size(); node-- > 0;) {
      for (const std::size_t child : tree.links(node)) {
        if (child > node) {
          children[node].push_back(child);
          place_value[child] = count[node];
          count[node] *= count[child] + 1;
        }
      }
      first[node] = total;
      total += count[node];
    }
  }

  std::vector<std::vector<std::size_t>> children;
  std::vector<std::size_t> count;
  std::vector<std::size_t> place_value;
  /// Where each top's subtrees begin among them all.
  std::vector<std::size_t> first;
  std::size_t total = 0;
};

/// Cuts the subtree at each of its edges.
void split_subtree(const Subtrees& all, std::size_t top, std::size_t number, CostTable& costs) {
  struct Branch {
    std::size_t top;
    std::size_t number;
    /// What 1 in its number adds to the whole subtree's.
    std::size_t weight;
  };
  const std::size_t set = all.first[top] + number;
  for (std::vector<Branch> waiting = {{top, number, 1}}; !waiting.empty();) {
    const Branch branch = waiting.back();
    waiting.pop_back();
    for (const std::size_t child : all.children[branch.top]) {
      const std::size_t digit = branch.number / all.place_value[child] % (all.count[child] + 1);
      const std::size_t weight = branch.weight * all.place_value[child];
      if (digit > 0) {
        costs.split(set, all.first[child] + digit - 1, set - weight * digit);
        waiting.push_back({child, digit - 1, weight});
      }
    }
  }
}

}  // namespace

std::vector<int> optima_of_path(const Board& row) {
  const std::size_t size = row.cells().size();
  CostTable costs(size * size, row.color_count());
  for (std::size_t last = 0; last < size; ++last) {
    costs[last * size + last][row.cells()[last]] = 0;
    for (std::size_t first = last + 1; first-- > 0;) {
      for (std::size_t cut = first; cut < last; ++cut) {
        costs.split(first * size + last, first * size + cut, (cut + 1) * size + last);
      }
      costs.recolor(first * size + last);
    }
  }
  return {costs[size - 1].begin(), costs[size - 1].end()};
}

std::vector<int> optima_of_tree(const Board& tree) {
  const Subtrees all(tree);
  CostTable costs(all.total, tree.color_count());
  for (std::size_t top = tree.cells().size(); top-- > 0;) {
    costs[all.first[top]][tree.cells()[top]] = 0;
    for (std::size_t number = 0; number < all.count[top]; ++number) {
      split_subtree(all, top, number, costs);
      costs.recolor(all.first[top] + number);
    }
  }
  return {costs[all.total - 1].begin(), costs[all.total - 1].end()};
}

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
