// The argument of docs/proofs.md for the free game, checked on every blob of small graphs. Nothing
// here is pruned, and the games are played by the breadth-first oracle.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "oracles/oracle.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

/// Every blob of a graph whose nodes are its regions, and every way to make one from others.
class AllBlobs {
 public:
  static constexpr int never = 1000;
  /// A bit for each node, and a colour.
  using Blob = std::pair<unsigned, Color>;

  explicit AllBlobs(const Board& graph) : graph_(graph) {
    for (std::size_t node = 0; node < graph.cells().size(); ++node) {
      number_of({1U << node, graph.cells()[node]});
    }
    for (std::size_t next = 0; next < blobs.size(); ++next) {
      add_steps_from(next);
    }
    costs.assign(graph.cells().size(), 0);
    costs.resize(blobs.size(), never);
    for (std::vector<int> before; before != costs;) {
      before = costs;
      for (const Step& step : steps_) {
        costs[step.made] = std::min(costs[step.made], costs[step.from] + price_of(step));
      }
    }
  }

  [[nodiscard]] std::size_t whole(Color color) const {
    return numbers_.at({(1U << graph_.cells().size()) - 1, color});
  }

  /// For each blob, the least that the steps above it cost on the way to that one.
  [[nodiscard]] std::vector<int> costs_above(std::size_t top) const {
    std::vector<int> above(blobs.size(), never);
    above[top] = 0;
    for (std::vector<int> before; before != above;) {
      before = above;
      for (const Step& step : steps_) {
        above[step.from] = std::min(above[step.from], above[step.made] + price_of(step));
      }
    }
    return above;
  }

  std::size_t number_of(Blob blob) {
    const auto [place, is_new] = numbers_.emplace(blob, blobs.size());
    if (is_new) {
      blobs.push_back(blob);
    }
    return place->second;
  }

  std::vector<Blob> blobs;
  std::vector<int> costs;

 private:
  /// A recolouring has no sibling.
  struct Step {
    std::size_t from;
    std::optional<std::size_t> sibling;
    std::size_t made;
  };

  [[nodiscard]] int price_of(const Step& step) const {
    return step.sibling ? costs[*step.sibling] : 1;
  }

  void add_steps_from(std::size_t from) {
    const auto [nodes, own] = blobs[from];
    std::vector<unsigned> recolored(graph_.color_count(), nodes);
    for (std::size_t node = 0; node < graph_.cells().size(); ++node) {
      for (const std::uint32_t beside : graph_.links(node)) {
        recolored[graph_.cells()[beside]] |= (nodes >> node & 1U) << beside;
      }
    }
    for (Color color = 0; color < recolored.size(); ++color) {
      steps_.push_back({from, std::nullopt, number_of({recolored[color], color})});
    }
    for (std::size_t other = 0; other < from; ++other) {
      if (blobs[other].second == own && (blobs[other].first & nodes) != 0) {
        const std::size_t made = number_of({blobs[other].first | nodes, own});
        steps_.insert(steps_.end(), {{from, other, made}, {other, from, made}});
      }
    }
  }

  const Board& graph_;
  std::map<Blob, std::size_t> numbers_;
  std::vector<Step> steps_;
};

/// Painting the blob makes it one region, as contracting it does.
int optimum_when_contracted(Board graph, AllBlobs::Blob blob, std::optional<Color> goal) {
  std::vector<Color> cells = graph.cells();
  for (std::size_t node = 0; node < cells.size(); ++node) {
    cells[node] = (blob.first >> node & 1U) != 0 ? blob.second : cells[node];
  }
  graph.set_cells(cells);
  graph.set_rules({.free = true, .goal = goal});
  return oracle_optimum(graph);
}

/// Connected, from a tree to a dense graph, with no two neighbours alike.
Board graph_of_regions(Boards& boards, int nodes, int colors) {
  std::vector<Color> cells = {0};
  std::vector<Edge> edges;
  const int rarity = boards.between(1, 4 * nodes);
  for (std::size_t node = 1; std::ssize(cells) < nodes; ++node) {
    const auto parent = static_cast<std::size_t>(boards.between(0, static_cast<int>(node) - 1));
    cells.push_back((cells[parent] + static_cast<Color>(boards.between(1, colors - 1))) %
                    static_cast<Color>(colors));
    for (std::size_t other = 0; other < node; ++other) {
      if (other == parent || (cells[other] != cells[node] && boards.between(0, rarity) == 0)) {
        edges.emplace_back(node, other);
      }
    }
  }
  return Board::graph(cells, edges);
}

/// Returns how many blobs of more than one region it checked.
int expect_games_above_cheapest_parts(const Board& graph) {
  const AllBlobs all(graph);
  const int optimum = optimum_when_contracted(graph, {}, std::nullopt);
  int checked = 0;
  for (Color goal = 0; goal < graph.color_count(); ++goal) {
    const int cost = all.costs[all.whole(goal)];
    EXPECT_EQ(cost, optimum_when_contracted(graph, {}, goal)) << write_json(Puzzle{graph});
    const std::vector<int> above = all.costs_above(all.whole(goal));
    for (std::size_t blob = graph.cells().size(); cost == optimum && blob < above.size(); ++blob) {
      if (all.costs[blob] + above[blob] == optimum) {
        EXPECT_EQ(optimum_when_contracted(graph, all.blobs[blob], goal), above[blob])
            << write_json(Puzzle{graph}) << " blob " << all.blobs[blob].first;
        ++checked;
      }
    }
  }
  return checked;
}

TEST(FreeLemma, WhatRemainsAboveAPartOfACheapestBlobIsAGameOnTheContractedGraph) {
  Boards boards(171);
  int checked = 0;
  for (int count = 0; count < sampled(300) && !HasFailure(); ++count) {
    const int nodes = boards.between(4, 8);
    checked += expect_games_above_cheapest_parts(graph_of_regions(boards, nodes, 3 + count % 2));
  }
  EXPECT_GT(checked, sampled(2000));
}

/// The example in docs/proofs.md.
TEST(FreeLemma, ItFailsForAPartOfADearerBlob) {
  const Board graph = Board::graph({0, 1, 2, 3, 2, 1, 0, 0},
                                   {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {4, 7}});
  AllBlobs all(graph);
  const AllBlobs::Blob blob{1U << 4U | 1U << 7U, 0};
  EXPECT_EQ(all.costs_above(all.whole(0))[all.number_of(blob)], 3);
  EXPECT_EQ(optimum_when_contracted(graph, blob, std::nullopt), 4);
}

TEST(FreeLemma, BlobsThatOverlapLieInOneThatCostsTheirSum) {
  Boards boards(172);
  for (int count = 0; count < sampled(100); ++count) {
    const Board graph = graph_of_regions(boards, 8, 3 + count % 2);
    const AllBlobs all(graph);
    // For each set of nodes, the cheapest blob that contains it.
    std::vector<int> least(1U << graph.cells().size(), AllBlobs::never);
    for (std::size_t blob = 0; blob < all.blobs.size(); ++blob) {
      const unsigned nodes = all.blobs[blob].first;
      for (unsigned part = nodes; part != 0; part = (part - 1) & nodes) {
        least[part] = std::min(least[part], all.costs[blob]);
      }
    }
    for (const AllBlobs::Blob& first : all.blobs) {
      ASSERT_TRUE(std::all_of(all.blobs.begin(), all.blobs.end(), [&](AllBlobs::Blob second) {
        return (first.first & second.first) == 0 ||
               least[first.first | second.first] <= least[first.first] + least[second.first];
      })) << write_json(Puzzle{graph});
    }
  }
}

}  // namespace
}  // namespace floodit::test
