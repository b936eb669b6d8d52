#include <algorithm>
#include <deque>
#include <new>
#include <queue>
#include <tuple>
#include <unordered_map>

#include "search/classic/classic.hpp"

namespace floodit::detail {
namespace {

class AStar {
 public:
  AStar(const RegionGraph& graph, const Referee& referee) : graph_(graph), referee_(referee) {}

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
      const bool is_outdone = node.reached != nullptr && node.reached->second < least;
      if (!is_outdone && !expand(node)) {
        return;
      }
    }
  }

 private:
  /// For each region, whether it is flooded.
  using Flooded = std::vector<bool>;
  /// The least estimate that each flood was reached with. What can follow depends only on the
  /// flood, so any other way to it can be dropped.
  using Reached = std::unordered_map<Flooded, int>;

  struct Node {
    Region start = 0;
    Color move = 0;
    /// Both are null for a start.
    const Node* parent = nullptr;
    const Reached::value_type* reached = nullptr;
  };

  /// The least estimate comes first, then the most moves made, and then the oldest node.
  using Place = std::tuple<int, int, std::size_t>;

  void enqueue(const Node& node, int estimate, std::size_t moves) {
    // With the allocator's own records, and the queue and the table as they double.
    const std::size_t bytes = 200 + graph_.size() / 8;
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
      Flooded flooded = node.reached != nullptr ? node.reached->first : Flooded(graph_.size());
      flooded[node.start] = true;
      flood.for_each_on_frontier(color, [&](Region region) { flooded[region] = true; });
      flood.play(color);
      const int total = estimate(graph_, node.start, flood);
      if (const auto [entry, is_new] = reached_.try_emplace(std::move(flooded), total);
          is_new || total < entry->second) {
        entry->second = total;
        enqueue({node.start, color, &node, &*entry}, total, flood.moves().size());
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
