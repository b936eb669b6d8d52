#include "search/traffic/player.hpp"

#include <algorithm>
#include <utility>

#include "search/flood.hpp"

namespace floodit::detail {
namespace {

/// For each region, roughly how much depends on it: every untouched region passes its distance
/// from the frontier back along its shortest paths, in equal shares.
class Traffic {
 public:
  explicit Traffic(const RegionGraph& graph)
      : graph_(graph), traffic_(graph.size()), depth_(graph.size(), unreached) {
    order_.reserve(graph.size());
  }

  /// Measures from where the flood now stands, in time linear in what is left.
  /// The flood must only have advanced since the last survey.
  void survey(const Flood& flood) {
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

  float operator[](Region region) const { return traffic_[region]; }

 private:
  static constexpr Region unreached = ~Region{0};

  void pass_back(Region region) {
    const auto neighbors = graph_.neighbors(region);
    const auto is_nearer = [&](Region neighbor) { return depth_[neighbor] < depth_[region]; };
    const auto paths = std::count_if(neighbors.begin(), neighbors.end(), is_nearer);
    const float share = traffic_[region] / static_cast<float>(paths);
    for (const Region neighbor : neighbors) {
      traffic_[neighbor] += static_cast<float>(is_nearer(neighbor)) * share;
    }
  }

  const RegionGraph& graph_;
  std::vector<float> traffic_;
  std::vector<Region> depth_;
  std::vector<Region> order_;
  std::size_t touched_ = 0;
};

/// Finds the colour of most worth, in logarithmic time for each change.
class Tournament {
 public:
  explicit Tournament(std::vector<double> worth)
      : worth_(std::move(worth)), winners_(2 * worth_.size()) {
    for (Color color = 0; color < worth_.size(); ++color) {
      winners_[worth_.size() + color] = color;
    }
    for (std::size_t match = worth_.size() - 1; match > 0; --match) {
      replay(match);
    }
  }

  [[nodiscard]] Color winner() const { return winners_[1]; }

  void set(Color color, double worth) {
    worth_[color] = worth;
    for (std::size_t match = (worth_.size() + color) / 2; match > 0; match /= 2) {
      replay(match);
    }
  }

  void add(Color color, double worth) {
    worth_[color] += worth;
    for (std::size_t match = (worth_.size() + color) / 2;
         match > 0 && worth_[winners_[match]] <= worth_[color]; match /= 2) {
      winners_[match] = color;
    }
  }

 private:
  void replay(std::size_t match) {
    const Color first = winners_[2 * match];
    const Color second = winners_[2 * match + 1];
    winners_[match] = worth_[first] >= worth_[second] ? first : second;
  }

  std::vector<double> worth_;
  std::vector<Color> winners_;
};

class TrafficPlayer {
 public:
  TrafficPlayer(const RegionGraph& graph, Region start) : graph_(graph), flood_(graph, start) {
    finish_colors();
  }

  void play(Color color) {
    flood_.play(color);
    finish_colors();
  }

  /// Keeps playing the colour with the most traffic on the frontier.
  void follow_traffic(std::size_t effort, const std::function<bool()>& keep_going) {
    if (flood_.solved()) {
      return;
    }
    Traffic traffic(graph_);
    while (!flood_.solved()) {
      traffic.survey(flood_);
      const std::size_t untouched = graph_.size() - flood_.touched().size();
      follow(traffic, graph_.size() - untouched + untouched / (keep_going() ? effort : 1));
    }
  }

  [[nodiscard]] const std::vector<Color>& moves() const { return flood_.moves(); }

 private:
  void follow(const Traffic& traffic, std::size_t until_touched) {
    std::vector<double> worth(graph_.color_count());
    for (Color color = 0; color < graph_.color_count(); ++color) {
      flood_.for_each_on_frontier(color, [&](Region region) { worth[color] += traffic[region]; });
    }
    Tournament best(worth);
    for (std::size_t counted = flood_.touched().size(); !flood_.solved();) {
      const Color color = best.winner();
      best.set(color, 0);
      if (!flood_.gains(color)) {
        continue;
      }
      play(color);
      if (flood_.touched().size() > until_touched) {
        return;
      }
      for (; counted < flood_.touched().size(); ++counted) {
        const Region region = flood_.touched()[counted];
        best.add(graph_.color(region), traffic[region]);
      }
    }
  }

  /// Only a colour that has just gained a region can have become wholly touched.
  void finish_colors() {
    const std::optional<Color> goal = graph_.goal();
    for (; checked_ < flood_.touched().size(); ++checked_) {
      const Color color = graph_.color(flood_.touched()[checked_]);
      if (flood_.finishes(color) && color != goal) {
        flood_.play(color);
      }
    }
    if (goal && checked_ == graph_.size() && flood_.gains(*goal)) {
      flood_.play(*goal);
    }
  }

  const RegionGraph& graph_;
  Flood flood_;
  std::size_t checked_ = 0;
};

}  // namespace

std::vector<Color> complete_answer(const RegionGraph& graph, const std::vector<Color>& other_moves,
                                   std::size_t effort, const std::function<bool()>& keep_going,
                                   Region start) {
  TrafficPlayer player(graph, start);
  for (const Color color : other_moves) {
    player.play(color);
  }
  player.follow_traffic(effort, keep_going);
  return ending_in_goal(graph, start, player.moves());
}

std::vector<Color> complete_answer(const RegionGraph& graph, const std::vector<Color>& other_moves,
                                   Region start) {
  constexpr std::size_t regions_to_survey = std::size_t{1} << 16U;
  const auto effort = std::clamp<std::size_t>(regions_to_survey / graph.size(), 1, 4);
  return complete_answer(
      graph, other_moves, effort, [] { return true; }, start);
}

}  // namespace floodit::detail
