// Checks the beam's scorer against plain searches. It needs no test library, so that the signature
// can run it on other processors.
#pragma once

#include <algorithm>
#include <bit>
#include <string>
#include <vector>

#include "lanes/distance_scorer.hpp"
#include "support.hpp"

namespace floodit::test {

/// A touched set, played and measured without the library's help.
class PlainState {
 public:
  using Region = detail::Region;

  explicit PlainState(const detail::RegionGraph& graph)
      : graph_(&graph), words_((graph.size() + 63) / 64) {
    words_[0] = 1;
    play(graph.color(0));
  }

  [[nodiscard]] const std::uint64_t* words() const { return words_.data(); }
  [[nodiscard]] bool has(Region region) const {
    return (words_[region / 64] >> (region % 64) & 1U) != 0;
  }

  [[nodiscard]] std::vector<Region> regions(bool touched) const {
    std::vector<Region> found;
    for (Region region = 0; region < graph_->size(); ++region) {
      if (has(region) == touched) {
        found.push_back(region);
      }
    }
    return found;
  }

  std::vector<Region> play(Color color) {
    std::vector<Region> gained;
    for (const Region region : regions(true)) {
      for (const Region neighbor : graph_->neighbors(region)) {
        if (graph_->color(region) == color && !has(neighbor)) {
          words_[neighbor / 64] |= std::uint64_t{1} << (neighbor % 64);
          gained.push_back(neighbor);
        }
      }
    }
    return gained;
  }

  [[nodiscard]] std::vector<Region> distances(const std::vector<Region>& targets) const {
    std::vector<Region> steps(graph_->size());
    std::vector<Region> queue = regions(true);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const Region neighbor : graph_->neighbors(queue[next])) {
        if (!has(neighbor) && steps[neighbor] == 0) {
          steps[neighbor] = steps[queue[next]] + 1;
          queue.push_back(neighbor);
        }
      }
    }
    std::vector<Region> found = targets;
    for (Region& target : found) {
      target = steps[target];
    }
    return found;
  }

 private:
  const detail::RegionGraph* graph_;
  std::vector<std::uint64_t> words_;
};

inline std::uint64_t plain_score(const std::vector<detail::Region>& distances) {
  std::uint64_t score = 0;
  for (const detail::Region distance : distances) {
    for (detail::Region step = 1; step <= distance; ++step) {
      score += std::min<std::uint64_t>(7, static_cast<std::uint64_t>(std::bit_width(step)));
    }
  }
  return score;
}

inline bool plainly_outdoes(const std::vector<detail::Region>& rival,
                            const std::vector<detail::Region>& own, std::uint32_t tolerance) {
  std::int64_t lead = 0;
  std::int64_t nearer = 0;
  std::int64_t odd = 0;
  for (std::size_t target = 0; target < own.size(); ++target) {
    const std::int64_t difference = std::int64_t{own[target]} - rival[target];
    lead += difference;
    nearer += difference < 0 ? 1 : 0;
    odd += difference % 2 != 0 ? 1 : 0;
  }
  const std::int64_t allowed = lead * tolerance / 64;
  return lead >= 0 && nearer <= allowed && odd <= lead + 2 * allowed;
}

/// Plays random moves from a state, and names the first thing that the scorer gets wrong.
inline std::string fault_in_game(const detail::DistanceScorer& scorer, Color colors,
                                 PlainState state, const std::vector<detail::Region>& targets,
                                 Boards& random) {
  std::vector<detail::DistanceScorer::Block> outlook(scorer.outlook_blocks());
  std::vector<std::uint32_t> gains(colors);
  detail::DistanceScorer::Rivals rivals;
  std::vector<std::vector<detail::Region>> plain_rivals;
  for (int move = 0; move < 24; ++move) {
    if (move % 16 == 0) {
      scorer.survey(state.words(), state.regions(true), outlook.data());
    }
    const auto distances = state.distances(targets);
    const std::uint64_t score = plain_score(distances);
    const auto touched =
        static_cast<std::size_t>(std::count(distances.begin(), distances.end(), 0));
    if (scorer.score(outlook.data()) != score ||
        scorer.untouched_targets(outlook.data()) != targets.size() - touched) {
      return "score";
    }
    scorer.gains(outlook.data(), gains.data());
    for (Color color = 0; color < colors; ++color) {
      PlainState child = state;
      child.play(color);
      const auto after = child.distances(targets);
      const auto tolerance = static_cast<std::uint32_t>(32 * random.between(0, 2));
      const bool stands = std::none_of(plain_rivals.begin(), plain_rivals.end(), [&](auto& rival) {
        return plainly_outdoes(rival, after, tolerance);
      });
      if (gains[color] != score - plain_score(after)) {
        return "gains";
      }
      if (scorer.admit(outlook.data(), color, tolerance, rivals) != stands) {
        return "admit";
      }
      if (stands) {
        plain_rivals.push_back(after);
      }
    }
    const auto color = static_cast<Color>(random.between(1, static_cast<int>(gains.size())) - 1);
    scorer.advance(outlook.data(), color, state.play(color), outlook.data());
  }
  return "";
}

/// Empty if there is none.
inline std::string scorer_fault(detail::InstructionSet set) {
  Boards boards(18);
  for (const Board& board : {boards.random(36, 36, 7), boards.random(2, 400, 4),
                             boards.with_any_start(boards.random(7, 7, 5))}) {
    const detail::RegionGraph graph(board);
    const auto scorer = detail::DistanceScorer::create(graph, set);
    PlainState common(graph);
    for (const std::size_t most : {2000U, 513U, 512U, 65U, 1U}) {
      std::vector<detail::Region> targets = common.regions(false);
      std::reverse(targets.begin(), targets.end());
      targets.resize(std::min(most, targets.size()));
      for (std::size_t group = scorer->aim(targets, common.words()); group-- > 0;) {
        scorer->measure(group, [] { return true; });
      }
      const std::string fault =
          fault_in_game(*scorer, graph.color_count(), common, targets, boards);
      if (!fault.empty()) {
        return fault + " with " + std::to_string(targets.size()) + " targets, " + show(board);
      }
      common.play(graph.color(common.regions(true).back()));
    }
  }
  return "";
}

}  // namespace floodit::test
