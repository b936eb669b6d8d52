#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "certificates.hpp"
#include "engine/layering.hpp"
#include "oracles/oracle.hpp"
#include "search/exact/blind_bound.hpp"
#include "search/layers/layered_search.hpp"
#include "search/traffic/player.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

namespace layers = detail::layers;
using testing::HasSubstr;
using testing::StartsWith;

struct Layered {
  int bound = 0;
  std::vector<Color> answer;
  std::string proof;
};

/// The layered search alone, on any board.
Layered by_layers(const Board& board, layers::Plan plan = {}) {
  Layered result;
  const detail::RegionGraph graph(board);
  const detail::ProofLog::Sink sink = [&](std::string_view text) { result.proof += text; };
  detail::ProofLog log(board, graph, sink);
  layers::LayerLog layer_log(log);
  layers::LayeredSearch search(graph);
  layers::Meter meter([](std::uint64_t /*work*/) { return true; });
  plan.log = &layer_log;
  search.run(plan, meter);
  result.bound = search.lower_bound();
  result.answer = detail::complete_answer(graph, search.other_moves());
  layer_log.conclude(result.bound);
  log.finish();
  return result;
}

/// With no limit, and with each limit near the optimum.
void expect_exact_by_layers(const Board& board, int optimum) {
  for (const int limit : {layers::Plan{}.limit, optimum + 1, optimum, optimum * 9 / 10}) {
    const Layered found = by_layers(board, {.limit = limit});
    ASSERT_EQ(found.bound, std::min(limit, optimum)) << show(board);
    ASSERT_EQ(certified(board, found.proof), found.bound) << show(board);
    ASSERT_TRUE(oracle_solves(board, found.answer)) << show(board);
    ASSERT_TRUE(limit <= optimum || std::ssize(found.answer) == optimum) << show(board);
  }
}

/// A row is two sequences of regions, and an answer is a supersequence of both.
int optimum_of_row(const Board& row) {
  const auto start = row.cells().begin() + row.start().column;
  std::vector<Color> left(std::make_reverse_iterator(start + 1), row.cells().rend());
  std::vector<Color> right(start, row.cells().end());
  for (std::vector<Color>* side : {&left, &right}) {
    side->erase(std::unique(side->begin(), side->end()), side->end());
    side->erase(side->begin());
  }
  std::vector<std::size_t> common(right.size() + 1);
  for (const Color color : left) {
    const std::vector<std::size_t> before = common;
    for (std::size_t end = 1; end <= right.size(); ++end) {
      common[end] =
          right[end - 1] == color ? before[end - 1] + 1 : std::max(before[end], common[end - 1]);
    }
  }
  return static_cast<int>(left.size() + right.size() - common.back());
}

TEST(Layers, AgreeWithTheOracleOnSmallBoardsOfEveryKind) {
  Boards boards(61);
  for (int count = 0; count < sampled(1500) && !HasFailure(); ++count) {
    if (const Board board = count % 2 == 0 ? boards.small() : boards.varied(boards.small());
        Boards::is_playable(board)) {
      expect_exact_by_layers(board, oracle_optimum(board));
    }
  }
}

TEST(Layers, AgreeWithTheOracleOnStripsOfSeveralArms) {
  Boards boards(62);
  int with_arms = 0;
  for (int count = 0; count < sampled(12) && !HasFailure(); ++count) {
    Board board = boards.random(1 + count % 2, 130, 3);
    board.set_start({0, 65});
    board.set_neighbors(Neighbors::four, count % 4 == 0);
    with_arms += layers::Arms(detail::RegionGraph(board)).main_begin > 0 ? 1 : 0;
    expect_exact_by_layers(board, oracle_optimum(board));
  }
  EXPECT_GT(with_arms, sampled(6));
}

TEST(Layers, AgreeWithTheLongestCommonSubsequenceOnRows) {
  Boards boards(63);
  for (int count = 0; count < sampled(40) && !HasFailure(); ++count) {
    const int colors = count % 5 == 0 ? boards.between(10, 200) : boards.between(2, 6);
    const Board row = boards.with_any_start(boards.random(1, boards.between(2, 400), colors));
    expect_exact_by_layers(row, optimum_of_row(row));
  }
}

TEST(Layers, KeepExactlyTheMaximalSets) {
  Boards random(64);
  layers::Meter meter([](std::uint64_t /*work*/) { return true; });
  for (int count = 0; count < sampled(200); ++count) {
    // Two long runs and a few strays, as behind two fronts.
    std::vector<std::vector<layers::Place>> plain(60);
    layers::Lists<layers::Place> sets;
    for (std::vector<layers::Place>& set : plain) {
      const int left = random.between(0, count / 2);
      const int right = 100 + random.between(1, 1 + count);
      std::vector<layers::Exit> members;
      for (int place = 0; place < right + 3; ++place) {
        if (place < left || (place >= 100 && place < right) ||
            ((place == left + 1 || place > right) && random.between(0, 1) == 0)) {
          set.push_back(static_cast<layers::Place>(place));
          members.emplace_back(0, set.back());
        }
      }
      layers::append_after({}, members, sets.items);
      sets.close();
    }
    const auto includes = [&](std::size_t whole, std::size_t part) {
      return std::includes(plain[whole].begin(), plain[whole].end(), plain[part].begin(),
                           plain[part].end());
    };
    layers::Maximal maximal(count % 3 == 0 ? 0 : 100);
    ASSERT_TRUE(maximal.pick(sets, meter));
    for (std::size_t set = 0; set < plain.size(); ++set) {
      ASSERT_TRUE(includes(maximal.kept()[maximal.container_of(set)], set));
    }
    for (const std::size_t one : maximal.kept()) {
      for (const std::size_t other : maximal.kept()) {
        ASSERT_EQ(includes(one, other), one == other);
      }
    }
  }
}

TEST(Layers, AreNotTriedOnSquares) {
  Boards boards(65);
  for (const int side : {10, 30, 100, 200}) {
    for (const int colors : {2, 3, 6, 30, 300}) {
      const detail::RegionGraph graph(boards.random(side, side, colors));
      EXPECT_FALSE(detail::suits_layers(graph, detail::BlindBound(graph).steps));
    }
  }
}

TEST(Layers, SettleALongRowWithTheSameMovesOnAnyThreads) {
  const Board row = Boards(66).from_the_middle(1, 1201, 4);
  const int optimum = optimum_of_row(row);
  const Result result = solve(row, unlimited());
  EXPECT_EQ(result.stop, Stop::proved);
  EXPECT_EQ(result.length(), optimum);
  EXPECT_EQ(solve(row, {.time_limit = std::nullopt, .threads = 3}).moves, result.moves);
  for (const int asked : {optimum - 20, optimum - 1, optimum}) {
    const Options options{.time_limit = std::nullopt, .max_moves = asked};
    const Result decided = solve(row, options);
    EXPECT_EQ(decided.solvable_in(asked), asked == optimum);
    EXPECT_EQ(certified(row, proof_of(row, options)), decided.lower_bound);
  }
}

TEST(Layers, StoppedAtAnyPollCertifyTheBoundSoFar) {
  // Its line in the certificate is long enough to be passed on at the first poll.
  std::vector<Color> cells = Boards(67).random(1, 1001, 4).cells();
  cells.resize(20'000, cells.back());
  Board row(1, 20'000, cells);
  row.set_start({0, 500});
  const int optimum = optimum_of_row(row);
  int by_layers_so_far = 0;
  for (int poll = 0, bound = 0; bound < optimum; poll += 1 + poll / 3) {
    const std::string proof = proof_of(
        row,
        {.time_limit = std::nullopt, .cancelled = [left = poll]() mutable { return left-- == 0; }});
    bound = certified(row, proof);
    ASSERT_GT(bound, 0);
    ASSERT_LE(bound, optimum);
    by_layers_so_far += bound < optimum && proof.starts_with("floodit-proof 2") ? 1 : 0;
  }
  EXPECT_GT(by_layers_so_far, 0);
}

TEST(Layers, LeaveTheProofToCoresWhenMemoryIsShort) {
  const Board board = Boards(68).from_the_middle(1, 201, 4);
  const std::string roomy = proof_of(board);
  // Cores that keep forgetting would take minutes over this row.
  const auto soon = [polls = 0]() mutable { return ++polls > 200; };
  const std::string cramped =
      proof_of(board, {.time_limit = std::nullopt, .memory_limit = 50'000, .cancelled = soon});
  EXPECT_THAT(roomy, StartsWith("floodit-proof 2"));
  EXPECT_THAT(cramped, StartsWith("floodit-proof 1"));
  EXPECT_EQ(certified(board, roomy), optimum_of_row(board));
  EXPECT_GT(certified(board, cramped), 0);
}

/// The example in docs/proofs.md.
TEST(Layers, AVersion2ProofChecksAndEachKindOfDamageIsRejected) {
  Board row(1, 7, {0, 1, 2, 0, 1, 2, 0});
  row.set_start({0, 3});
  const std::string proof =
      "floodit-proof 2\nboard 1 7 0 3 0 1 2 0 1 2 0\nlimit 9 0 6\nlayer ac\nbound 4\nend\n";
  EXPECT_EQ(certified(row, proof), 4);
  EXPECT_EQ(certified(row, replaced(proof, "ac", "a\nmore c")), 4);
  for (const auto& [from, to, cause] : std::vector<std::array<const char*, 3>>{
           {"bound 4", "bound 5", "not the one"},
           {"bound 4", "bound 4 0", "too many words"},
           {"layer ac\n", "", "not the one"},
           {"layer ac\n", "1 0 0 1 5 6\n", "expected a layer"},
           {"limit 9 0 6\n", "", "expected the limit"},
           {"9 0 6", "9 7", "no such cell"},
           {"9 0 6", "9 0 0 0 0 0 0 0 0 0", "too many words"},
           {"limit 9", "limit 3", "too many moves"},
           {"9 0 6\nlayer ac", "3 0 6\nlayer", "reached the limit"},
           {"ac", "a", "lacks a move"},
           {"ac", "aca", "too many moves"},
           {"ac", "ac a", "too many moves"},
           {"ac", "ab", "no such state"},
           {"ac", "ae", "no such state"},
           {"ac", "a709490156681136601a", "no such state"},
           {"ac", "a1", "expected a letter"},
           {"ac", "a-1c", "expected a number"},
           {"ac", "ca", "no move leads"},
           {"ac", "ac\nlayer a", "touched everything"},
           {"proof 2", "proof 1", "expected a number"},
       }) {
    EXPECT_THAT(rejection(row, replaced(proof, from, to)), HasSubstr(cause)) << to;
  }
}

TEST(Layers, TheCheckerCatchesASearchThatDropsStates) {
  Boards boards(69);
  int false_claims = 0;
  for (int count = 0; count < sampled(60); ++count) {
    const Board row = boards.from_the_middle(1, 81, 4);
    if (const Layered found = by_layers(row, {.width = 1}); found.bound > optimum_of_row(row)) {
      EXPECT_EQ(certified(row, found.proof), -1);
      ++false_claims;
    }
  }
  EXPECT_GT(false_claims, sampled(10));
}

/// Writes layers that pass: at each turn it tries a few codes until the checker takes one.
std::string with_a_random_layer(const Board& board, const std::string& opening, Boards& random) {
  for (std::string layer = "layer "; layer.size() < 60;) {
    const std::string longer = layer + static_cast<char>('a' + random.between(0, 4));
    const std::string cause = rejection(board, opening + longer + "\nbound 0\nend\n");
    if (cause.find("not the one") != std::string::npos) {
      return opening + longer + '\n';
    }
    if (cause.find("lacks a move") != std::string::npos) {
      layer = longer;
    } else if (cause.find("no such state") == std::string::npos) {
      break;
    }
  }
  return opening;
}

TEST(Layers, RandomLayersNeverCertifyAFalseClaim) {
  Boards boards(70);
  int tight = 0;
  for (int count = 0; count < sampled(100); ++count) {
    const Board board = boards.with_any_start(boards.random(2, 9, 4));
    const int optimum = oracle_optimum(board);
    std::string proof = by_layers(board).proof;
    proof.resize(proof.find("limit"));
    proof += "limit " + std::to_string(optimum + boards.between(1, 3)) + ' ' +
             std::to_string(boards.between(0, 17)) + '\n';
    for (int tries = 0; tries < 12; ++tries) {
      proof = with_a_random_layer(board, proof, boards);
      for (int claim = optimum; claim <= optimum + 3; ++claim) {
        const int bound = certified(board, proof + "bound " + std::to_string(claim) + "\nend\n");
        ASSERT_LE(bound, optimum) << proof;
        tight += bound == optimum ? 1 : 0;
      }
    }
  }
  EXPECT_GT(tight, sampled(100));
}

}  // namespace
}  // namespace floodit::test
