#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "certificates.hpp"
#include "oracles/oracle.hpp"
#include "search/exact/prover.hpp"
#include "support.hpp"

namespace floodit::test {
namespace {

using testing::HasSubstr;

/// The example in docs/proofs.md, in version 1 of the format.
constexpr const char* row_proof =
    "floodit-proof 1\nboard 1 7 0 3 0 1 2 0 1 2 0\n1 0 0 1 5 6\nbound 4 0 1\nend\n";

TEST(Proof, CertifiesTheOraclesOptimum) {
  Boards boards(51);
  for (int count = 0; count < sampled(2000); ++count) {
    if (const Board board = count % 2 == 0 ? boards.small() : boards.varied(boards.small());
        Boards::is_playable(board)) {
      ASSERT_EQ(certified(board, proof_of(board)), oracle_optimum(board)) << show(board);
    }
  }
}

TEST(Threads, ProofsCheckOnAnyNumberAndWithLittleMemory) {
  const Board board = Boards(52).random(26, 26, 6);
  const int optimum = solve(board, unlimited()).length();
  EXPECT_EQ(certified(board, proof_of(board, {.time_limit = std::nullopt, .threads = 3})), optimum);
  EXPECT_EQ(
      certified(board, proof_of(board, {.time_limit = std::nullopt, .memory_limit = 1U << 21U})),
      optimum);
  EXPECT_GE(
      certified(board, proof_of(board, {.time_limit = std::nullopt, .max_moves = optimum - 2})),
      optimum - 1);
}

TEST(Proof, CertifiesTheBoundOfABoardTooLargeToSearchWhole) {
  const Board board = Boards(53).random(90, 90, 6);
  const std::string proof = proof_of(
      board,
      {.time_limit = std::nullopt, .cancelled = [polls = 0]() mutable { return ++polls > 1500; }});
  EXPECT_GT(certified(board, proof), solve(board, {.time_limit = 0.0}).lower_bound);
}

TEST(Proof, EachKindOfDamageIsRejected) {
  Boards boards(54);
  const Board board = boards.random(12, 12, 6);
  const std::string proof = proof_of(board);
  const int bound = certified(board, proof);
  ASSERT_GT(bound, 0);
  EXPECT_THAT(rejection(boards.random(12, 12, 6), proof), HasSubstr("another board"));
  EXPECT_THAT(rejection(board, replaced(proof, "proof 1", "proof 5")), HasSubstr("later floodit"));
  for (std::size_t length = 0; length + 1 < proof.size();
       length += 1 + (proof.size() - length) / 20) {
    EXPECT_EQ(certified(board, proof.substr(0, length)), -1);
  }
  const std::size_t fifth = proof.find("\n5 ");
  EXPECT_THAT(rejection(board, proof.substr(0, fifth) + proof.substr(proof.find("\n6 "))),
              HasSubstr("missing"));
  const std::string claim = "bound " + std::to_string(bound);
  EXPECT_THAT(rejection(board, replaced(proof, claim, "bound " + std::to_string(bound + 1))),
              HasSubstr("not the one"));
  EXPECT_THAT(
      rejection(board, replaced(proof, claim + " 0", "bound " + std::to_string(bound + 1) + " 1")),
      HasSubstr("already touched"));
}

TEST(Proof, AVersion1ProofChecksAndNotWithAWrongWitness) {
  Board row(1, 7, {0, 1, 2, 0, 1, 2, 0});
  row.set_start({0, 3});
  const std::string proof = row_proof;
  EXPECT_EQ(certified(row, proof), 4);
  EXPECT_THAT(rejection(row, replaced(proof, "0 1 5 6", "0 1")), HasSubstr("not sealed"));
  EXPECT_THAT(rejection(row, replaced(proof, "0 1 5 6", "0 1 2")), HasSubstr("already touched"));
  EXPECT_THAT(rejection(row, replaced(proof, "1 0 0", "1 1 0")), HasSubstr("does not come before"));
  EXPECT_THAT(rejection(row, replaced(proof, "bound 4 0 1", "bound 9 6 0")),
              HasSubstr("fewer blind steps"));
}

TEST(Proof, AnOverlongLineIsRefusedBeforeItsEnd) {
  Board row(1, 7, {0, 1, 2, 0, 1, 2, 0});
  row.set_start({0, 3});
  const std::string proof = row_proof;
  for (const std::size_t kept : {std::size_t{0}, proof.find(" 5 6")}) {
    std::istringstream endless(proof.substr(0, kept) + std::string(100'000, '0'));
    EXPECT_THROW(static_cast<void>(check_proof(row, endless)), InputError);
    EXPECT_GT(endless.rdbuf()->in_avail(), 90'000);
  }
  constexpr std::size_t longest = 4096 + 16 * 7 + 32 * 3;
  const std::string padding(longest - std::string_view("1 0 0 1 5 6").size(), '0');
  EXPECT_EQ(certified(row, replaced(proof, "5 6", "5 " + padding + "6")), 4);
  EXPECT_THAT(rejection(row, replaced(proof, "5 6", "5 0" + padding + "6")), HasSubstr("too long"));
}

/// Changes a few numbers or drops a few words, past the board's own line.
std::string mutated(std::string proof, Boards& random) {
  const auto first = static_cast<int>(proof.find('\n', proof.find("board")));
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    const std::size_t begin = proof.find_first_of(
        " :", static_cast<std::size_t>(random.between(first, static_cast<int>(proof.size()) - 1)));
    if (begin != std::string::npos && begin < proof.find("bound")) {
      const std::size_t length = proof.find_first_of(" :\n", begin + 1) - begin;
      proof.replace(
          begin, length,
          random.between(0, 2) == 0 ? "" : proof[begin] + std::to_string(random.between(0, 30)));
    }
  }
  return proof;
}

// After each mutation, every core is tried as the ground for a bound one above the optimum.
TEST(Proof, NoMutationCertifiesAFalseClaim) {
  Boards boards(55);
  int still_true = 0;
  int rejected = 0;
  for (int count = 0; count < sampled(40); ++count) {
    const Board board = boards.with_any_start(boards.random(6, 6, 4));
    const int optimum = oracle_optimum(board);
    const std::string proof = proof_of(board);
    for (int mutation = 0; mutation < 40; ++mutation) {
      const std::string altered = mutated(proof, boards);
      const int bound = certified(board, altered);
      ASSERT_LE(bound, optimum) << altered;
      ++(bound < 0 ? rejected : still_true);
      const std::string cores = altered.substr(0, altered.find("bound"));
      for (auto core = std::count(cores.begin(), cores.end(), '\n') - 2; core >= 0; --core) {
        const std::string claim = "bound " + std::to_string(optimum + 1) + " " +
                                  std::to_string(mutation % 3) + " " + std::to_string(core) +
                                  "\nend\n";
        ASSERT_EQ(certified(board, cores + claim), -1) << cores << claim;
      }
    }
  }
  EXPECT_GT(rejected, sampled(100));
  EXPECT_GT(still_true, sampled(100));
}

// The real prover, made unsound: it believes that flooding one region touches nothing.
TEST(Proof, CatchesASolverWithAnUnsoundRule) {
  Boards boards(56);
  int false_claims = 0;
  for (int count = 0; count < sampled(6000); ++count) {
    const Board board = boards.with_any_start(boards.random(8, 8, 4));
    const int optimum = solve(board, unlimited()).length();
    const detail::RegionGraph graph(board);
    const detail::BlindBound blind(graph);
    detail::Tail tail(graph, blind, detail::Prover::max_regions);
    const detail::Region ignored = tail.regions.front();
    const auto has_another_way_in = [&](detail::Region region) {
      const auto around = graph.neighbors(region);
      return !tail.is_untouched(region) ||
             std::any_of(around.begin(), around.end(), [&](detail::Region other) {
               return other != ignored && !tail.is_untouched(other);
             });
    };
    if (!std::all_of(graph.neighbors(ignored).begin(), graph.neighbors(ignored).end(),
                     has_another_way_in)) {
      continue;
    }
    tail.regions.erase(tail.regions.begin());
    tail.layout = detail::Layout(tail);

    std::string proof;
    const detail::ProofLog::Sink sink = [&](std::string_view text) { proof += text; };
    detail::ProofLog log(board, graph, sink);
    const auto prover =
        detail::Prover::create(tail, 1U << 24U, detail::best_instruction_set(), &log);
    if (prover->decide(optimum - graph.finishing_moves(), [] { return true; }) ==
        detail::Outcome::refuted) {
      log.finish();
      ASSERT_THAT(proof, HasSubstr("bound " + std::to_string(optimum + 1)));
      EXPECT_EQ(certified(board, proof), -1);
      ++false_claims;
    }
  }
  EXPECT_GT(false_claims, sampled(10));
}

}  // namespace
}  // namespace floodit::test
