#include <algorithm>
#include <deque>
#include <limits>
#include <new>
#include <queue>
#include <string>
#include <tuple>

#include "search/classic/classic.hpp"

namespace floodit::detail {
namespace {

/// The least estimate that each flood was reached with. What can follow depends only on the flood,
/// so any other way to it can be dropped. A standard map would take seconds to free its entries.
class Reached {
 public:
  /// A flood has a bit for each region.
  explicit Reached(Region regions) : width_((regions + 7) / 8) {}

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::string_view flood(std::size_t entry) const {
    return std::string_view(floods_).substr(entry * width_, width_);
  }
  int& estimate(std::size_t entry) { return estimates_[entry]; }

  /// A new entry has an estimate above all others.
  std::size_t entry_for(std::string_view flooded) {
    if (2 * estimates_.size() >= slots_.size()) {
      slots_.assign(2 * slots_.size(), none);
      for (std::size_t entry = 0; entry < estimates_.size(); ++entry) {
        slot_for(flood(entry)) = entry;
      }
    }
    std::size_t& slot = slot_for(flooded);
    if (slot == none) {
      slot = estimates_.size();
      floods_ += flooded;
      estimates_.push_back(std::numeric_limits<int>::max());
    }
    return slot;
  }

 private:
  static constexpr std::size_t none = ~std::size_t{0};

  std::size_t& slot_for(std::string_view flooded) {
    for (std::size_t at = std::hash<std::string_view>()(flooded);; ++at) {
      if (std::size_t& slot = slots_[at % slots_.size()]; slot == none || flood(slot) == flooded) {
        return slot;
      }
    }
  }

  std::size_t width_;
  std::string floods_;
  std::vector<int> estimates_;
  std::vector<std::size_t> slots_ = {none, none};
};

class AStar {
 public:
  AStar(const RegionGraph& graph, const Referee& referee)
      : graph_(graph), referee_(referee), reached_(graph.size()) {}

  void run() {
    for (Region start = 0; start < graph_.start_count(); ++start) {
      enqueue({.start = start}, graph_.finishing_moves(start), 0);
    }
    // No move lowers the estimate, so every answer is at least as long as the queue's least.
    for (int bound = graph_.fewest_finishing_moves(); bound <= referee_.longest_wanted();) {
      const auto [least, depth, number] = queue_.top();
      if (least > bound) {
        referee_.rule_out(bound++);
        continue;
      }
      queue_.pop();
      const Node& node = nodes_[number];
      const bool is_outdone = node.parent != nullptr && reached_.estimate(node.entry) < least;
      if (!is_outdone && !expand(node)) {
        return;
      }
    }
  }

 private:
  struct Node {
    Region start = 0;
    Color move = 0;
    /// Null for a start, which has no entry in `reached_` either.
    const Node* parent = nullptr;
    std::size_t entry = 0;
  };

  /// The least estimate comes first, then the most moves made, and then the oldest node.
  using Place = std::tuple<int, int, std::size_t>;

  void enqueue(const Node& node, int estimate, std::size_t moves) {
    // A list that doubles holds three times its size for a moment.
    const std::size_t bytes = 140 + 3 * reached_.width();
    if (nodes_.size() >= referee_.memory_limit / bytes) {
      throw std::bad_alloc();
    }
    queue_.emplace(estimate, -static_cast<int>(moves), nodes_.size());
    nodes_.push_back(node);
  }

  /// Undoes moves only as far as the node's differ.
  Flood& flood_at(const Node& node) {
    std::vector<Color> moves;
    for (const Node* step = &node; step->parent != nullptr; step = step->parent) {
      moves.push_back(step->move);
    }
    std::reverse(moves.begin(), moves.end());
    Flood& flood = flood_ && start_ == node.start ? *flood_ : flood_.emplace(graph_, node.start);
    start_ = node.start;
    const std::vector<Color>& made = flood.moves();
    auto next = std::mismatch(moves.begin(), moves.end(), made.begin(), made.end()).first;
    while (std::ssize(made) > next - moves.begin()) {
      flood.undo();
    }
    for (; next != moves.end(); ++next) {
      flood.play(*next);
    }
    return flood;
  }

  /// Returns whether to go on.
  bool expand(const Node& node) {
    Flood& flood = flood_at(node);
    if (flood.solved()) {
      return referee_.offer(node.start, ending_in_goal(graph_, node.start, flood.moves()));
    }
    for (Color color = 0; color < graph_.color_count(); ++color) {
      if (!flood.gains(color)) {
        continue;
      }
      std::string flooded(node.parent != nullptr ? reached_.flood(node.entry) : "");
      flooded.resize(reached_.width());
      const auto add = [&](Region region) {
        flooded[region / 8] = static_cast<char>(flooded[region / 8] | 1 << region % 8);
      };
      add(node.start);
      flood.for_each_on_frontier(color, add);
      flood.play(color);
      const int total = estimate(graph_, node.start, flood);
      if (const std::size_t entry = reached_.entry_for(flooded); total < reached_.estimate(entry)) {
        reached_.estimate(entry) = total;
        enqueue({node.start, color, &node, entry}, total, flood.moves().size());
      }
      flood.undo();
      if (!referee_.visit()) {
        return false;
      }
    }
    return true;
  }

  const RegionGraph& graph_;
  const Referee& referee_;
  std::deque<Node> nodes_;
  Reached reached_;
  std::priority_queue<Place, std::vector<Place>, std::greater<>> queue_;
  std::optional<Flood> flood_;
  Region start_ = 0;
};

}  // namespace

void search_astar(const RegionGraph& graph, const Referee& referee) { AStar(graph, referee).run(); }

}  // namespace floodit::detail
