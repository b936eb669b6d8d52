#include "search/free/plan.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <utility>

#include "graph/patches.hpp"

namespace floodit::detail {
namespace {

/// A blob's tree of recolourings and joins, on a board that changes as it is played.
///
/// Playing one side of a join and then the other can fail, if the first recolours a region that the
/// second needs as it was. So a leaf is played only when no other branch uses its region. If one
/// does, the two are spliced into one branch, which costs the same and covers as much.
class Plan {
 public:
  Plan(const Island& island, const Slots& slots, const Blobs& blobs)
      : island_(island), patches_(island.graph()) {
    patches_.restart();
    std::vector<std::pair<std::uint32_t, Node*>> waiting = {{blobs.size() - 1, root_}};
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

  std::vector<Tap> play() {
    std::vector<Tap> taps;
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
      if (const Region patch = patches_.patch_of(region); patches_.color(patch) != above.color) {
        taps.push_back(island_.tap_on(region, above.color));
        patches_.recolor(patch, above.color);
      }
      above = {.region = region};
    }
    return taps;
  }

 private:
  /// A leaf has no branch, a recolouring has the first, and a join has both.
  struct Node {
    Node* first = nullptr;
    Node* second = nullptr;
    Color color = 0;
    Region region = 0;
    /// Which patches it has, as of the last `measure`.
    std::vector<bool> covers = {};
  };

  /// Adds the neighbours of a colour. Those do not touch each other, so one pass finds them all.
  void spread(std::vector<bool>& covers, Color color) {
    for (Region patch = 0; patch < covers.size(); ++patch) {
      if (covers[patch]) {
        for (const Region other : patches_.border(patch)) {
          covers[other] = covers[other] || patches_.color(other) == color;
        }
      }
    }
  }

  void measure(Node& top) {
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
      if (node.first == nullptr) {
        node.covers.assign(island_.graph().size(), false);
        node.covers[patches_.patch_of(node.region)] = true;
        continue;
      }
      node.covers = node.first->covers;
      if (node.second != nullptr) {
        std::transform(node.covers.begin(), node.covers.end(), node.second->covers.begin(),
                       node.covers.begin(), std::logical_or());
      } else {
        spread(node.covers, node.color);
      }
    }
  }

  /// The link to the largest part of a branch that has the patch in its present colour.
  static Node** entry_of(Node** branch, Region patch) {
    Node** entry = branch;
    for (Node** link = branch; (*link)->first != nullptr;) {
      Node& node = **link;
      if (node.second != nullptr) {
        link = node.first->covers[patch] ? &node.first : &node.second;
      } else if (node.first->covers[patch]) {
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
    const Region patch = patches_.patch_of((*path.back())->region);
    for (std::size_t level = path.size() - 1; level-- > 0;) {
      Node& join = **path[level];
      if (join.second == nullptr) {
        continue;
      }
      measure(*join.second);
      if (join.second->covers[patch]) {
        Node** entry = entry_of(&join.second, patch);
        *path.back() = *entry;
        *entry = join.first;
        *path[level] = join.second;
        return true;
      }
    }
    return false;
  }

  const Island& island_;
  Patches patches_;
  std::deque<Node> nodes_;
  Node* root_ = &nodes_.emplace_back();
};

}  // namespace

std::vector<Tap> taps_for(const Island& island, const Slots& slots, const Blobs& blobs) {
  return Plan(island, slots, blobs).play();
}

}  // namespace floodit::detail
