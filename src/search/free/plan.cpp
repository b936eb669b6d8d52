#include "search/free/plan.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

namespace floodit::detail {
namespace {

/// A blob's tree of recolourings and joins, on a board that changes as it is played.
///
/// Playing one side of a join and then the other can fail, if the first recolours a region that the
/// second needs as it was. So a leaf is played only when no other branch uses its region. If one
/// does, the two are spliced into one branch, which costs the same and covers as much.
class Plan {
 public:
  Plan(const RegionGraph& graph, const Slots& slots, const Blobs& blobs, std::uint32_t blob)
      : graph_(graph) {
    for (Region region = 0; region < graph.size(); ++region) {
      colors_.push_back(graph.color(region));
    }
    std::vector<std::pair<std::uint32_t, Node*>> waiting = {{blob, root_}};
    while (!waiting.empty()) {
      const auto [number, place] = waiting.back();
      waiting.pop_back();
      const Origin& origin = blobs.origin(number);
      Node& node = *place;
      node.color = slots.color(origin.shade);
      if (origin.parent == Origin::none) {
        for_each_bit(blobs.set(number),
                     [&](std::size_t slot) { node.region = slots.region(slot); });
        continue;
      }
      waiting.emplace_back(origin.parent, node.first = &nodes_.emplace_back());
      if (origin.piece != Origin::none) {
        waiting.emplace_back(origin.piece, node.second = &nodes_.emplace_back());
      }
    }
  }

  std::vector<RegionMove> play() {
    std::vector<RegionMove> moves;
    while (root_->first != nullptr) {
      std::vector<Node**> path = {&root_};
      while ((*path.back())->first != nullptr) {
        path.push_back(&(*path.back())->first);
      }
      if (splice_if_shared(path)) {
        continue;
      }
      // The two sides of a join overlap, so what is above this leaf is a recolouring.
      const Region region = (*path.back())->region;
      Node& above = **path[path.size() - 2];
      if (colors_[region] != above.color) {
        moves.push_back({region, above.color});
        paint(region, above.color);
      }
      above = {.region = region};
    }
    return moves;
  }

 private:
  using Set = std::vector<bool>;

  /// A leaf has no branch, a recolouring has the first, and a join has both.
  struct Node {
    Node* first = nullptr;
    Node* second = nullptr;
    Color color = 0;
    Region region = 0;
    /// As of the last `measure`.
    Set covers = {};
  };

  /// Adds all of a colour that is connected to the set.
  void spread(Set& set, Color color) const {
    std::vector<Region> waiting;
    for (Region region = 0; region < graph_.size(); ++region) {
      if (set[region]) {
        waiting.push_back(region);
      }
    }
    while (!waiting.empty()) {
      const Region region = waiting.back();
      waiting.pop_back();
      for (const Region neighbor : graph_.neighbors(region)) {
        if (!set[neighbor] && colors_[neighbor] == color) {
          set[neighbor] = true;
          waiting.push_back(neighbor);
        }
      }
    }
  }

  [[nodiscard]] Set patch_of(Region region) const {
    Set set(graph_.size());
    set[region] = true;
    spread(set, colors_[region]);
    return set;
  }

  void paint(Region seed, Color color) {
    const Set patch = patch_of(seed);
    for (Region region = 0; region < graph_.size(); ++region) {
      colors_[region] = patch[region] ? color : colors_[region];
    }
  }

  void measure(Node& top) const {
    std::vector<Node*> downward = {&top};
    for (std::size_t next = 0; next < downward.size(); ++next) {
      for (Node* branch : {downward[next]->first, downward[next]->second}) {
        if (branch != nullptr) {
          downward.push_back(branch);
        }
      }
    }
    for (; !downward.empty(); downward.pop_back()) {
      Node& node = *downward.back();
      node.covers = node.first == nullptr ? patch_of(node.region) : node.first->covers;
      if (node.second != nullptr) {
        std::transform(node.covers.begin(), node.covers.end(), node.second->covers.begin(),
                       node.covers.begin(), std::logical_or());
      } else if (node.first != nullptr) {
        spread(node.covers, node.color);
      }
    }
  }

  /// The link to the largest part of a branch that has the region in its present colour.
  static Node** entry_of(Node** branch, Region region) {
    Node** entry = branch;
    for (Node** link = branch; (*link)->first != nullptr;) {
      Node& node = **link;
      if (node.second != nullptr) {
        link = node.first->covers[region] ? &node.first : &node.second;
      } else if (node.first->covers[region]) {
        entry = link = &node.first;
      } else {
        break;
      }
    }
    return entry;
  }

  /// The region starts out with all that the other branch joins to it in its present colour, goes
  /// up its own branch, and then up the other, whose first step is a recolouring.
  bool splice_if_shared(const std::vector<Node**>& path) {
    const Region region = (*path.back())->region;
    for (std::size_t level = path.size() - 1; level-- > 0;) {
      Node& join = **path[level];
      if (join.second == nullptr) {
        continue;
      }
      measure(*join.second);
      if (join.second->covers[region]) {
        Node** entry = entry_of(&join.second, region);
        *path.back() = *entry;
        *entry = join.first;
        *path[level] = join.second;
        return true;
      }
    }
    return false;
  }

  const RegionGraph& graph_;
  std::vector<Color> colors_;
  std::deque<Node> nodes_;
  Node* root_ = &nodes_.emplace_back();
};

}  // namespace

std::vector<RegionMove> moves_for(const RegionGraph& graph, const Slots& slots, const Blobs& blobs,
                                  std::uint32_t blob) {
  return Plan(graph, slots, blobs, blob).play();
}

}  // namespace floodit::detail
