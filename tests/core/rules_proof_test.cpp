// Certificates of version 3, for a goal and the best start.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "certificates.hpp"
#include "fixed_rules.hpp"
#include "oracles/oracle.hpp"
#include "search/proof_heading.hpp"

namespace floodit::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The example in docs/proofs.md.
constexpr const char* best_row_proof =
    "floodit-proof 3\nboard 1 7 0 0 0 1 2 0 1 2 0\nrules best -\n1 0 0 1 5 6\n"
    "start 0 6 3 0\nstart 3 4 0 1\nstart 6 6 3 0\nbound 4\nend\n";

std::string body_of(const std::string& proof, const Board& board) {
  return proof.substr(detail::proof_heading(board).size());
}

TEST(RulesProof, TheHeadingNamesTheRules) {
  Board board(2, 2, {2, wall, 0, 2}, {"a", "b", "c"});
  board.set_start({1, 1});
  EXPECT_EQ(detail::proof_heading(board), "floodit-proof 1\nboard 2 2 1 1 0 # 1 0\n");
  EXPECT_EQ(detail::proof_heading(with_rules(board, {.goal = 0})),
            "floodit-proof 3\nboard 2 2 1 1 0 # 1 0\nrules fixed 1\n");
  EXPECT_EQ(detail::proof_heading(with_rules(board, {.best_start = true})),
            "floodit-proof 3\nboard 2 2 0 0 0 # 1 0\nrules best -\n");
  EXPECT_EQ(detail::proof_heading(with_rules(board, {.free = true, .goal = 1})),
            "floodit-proof 3\nboard 2 2 0 0 0 # 1 0\nrules free 2\n");
}

TEST(RulesProof, AProofForOtherRulesIsRefused) {
  const Board plain = Boards(161).random(6, 6, 4);
  const std::vector<Rules> all = {
      {}, {.goal = 0}, {.goal = 1}, {.best_start = true}, {.goal = 1, .best_start = true}};
  for (const Rules& proved : all) {
    const std::string proof = proof_of(with_rules(plain, proved));
    EXPECT_THAT(proof, StartsWith(proved == Rules{} ? "floodit-proof 1\n" : "floodit-proof 3\n"));
    for (const Rules& checked : all) {
      EXPECT_THAT(rejection(with_rules(plain, checked), proof),
                  HasSubstr(proved == checked ? "accepted" : "other rules"));
    }
    EXPECT_THAT(rejection(with_rules(plain, {.free = true, .goal = proved.goal}), proof),
                HasSubstr("other rules"));
  }
  EXPECT_THAT(rejection(with_rules(plain, {.goal = 0}), answer_by_layers(plain).proof),
              HasSubstr("other rules"));
}

TEST(RulesProof, EveryStartMustBeCovered) {
  const Board row = with_rules(Board(1, 7, {0, 1, 2, 0, 1, 2, 0}), {.best_start = true});
  const std::string proof = best_row_proof;
  EXPECT_EQ(certified(row, proof), 4);
  EXPECT_THAT(rejection(row, replaced(proof, "bound 4", "bound 5")), HasSubstr("every start"));
  EXPECT_THAT(rejection(row, replaced(proof, "start 3 4 0 1\n", "")), HasSubstr("every start"));
  EXPECT_THAT(rejection(row, replaced(proof, "start 3", "start 2")), HasSubstr("already touched"));
  EXPECT_THAT(rejection(row, replaced(proof, "start 3 4", "start 3 5")), HasSubstr("not the one"));
  EXPECT_THAT(rejection(row, replaced(proof, "start 3", "start 7")), HasSubstr("no such cell"));
  for (std::size_t length = 0; length + 1 < proof.size(); ++length) {
    EXPECT_EQ(certified(row, proof.substr(0, length)), -1);
  }
}

TEST(RulesProof, ABoardOfOneRegionHasNoCoreToSpare) {
  const Board board = with_rules(Board(1, 2, {0, 0}), {.best_start = true});
  const std::string heading = detail::proof_heading(board);
  EXPECT_EQ(certified(board, heading + "start 0 0 0 0\nbound 0\nend\n"), 0);
  EXPECT_THAT(rejection(board, heading + "1 0 0\nstart 0 1 0 1\nbound 1\nend\n"),
              HasSubstr("already touched"));
}

/// Changes a few words of a body, or drops a line, and raises the claims as a forger would.
std::string forged(std::string body, int claim, Boards& random) {
  for (int changes = random.between(0, 2); changes > 0; --changes) {
    const auto place =
        static_cast<std::size_t>(random.between(0, static_cast<int>(body.size()) - 1));
    const std::size_t begin = body.find_first_of(" :\n", place);
    if (begin >= body.find("bound")) {
      continue;
    }
    const bool is_line = body[begin] == '\n';
    const std::size_t length = body.find_first_of(is_line ? "\n" : " :\n", begin + 1) - begin;
    if (is_line || random.between(0, 3) == 0) {
      body.erase(begin, body.compare(begin, 6, "\nbound") == 0 ? 0 : length);
    } else if (body[begin + 1] >= 'a') {
      body[begin + length - 1] = static_cast<char>('a' + random.between(0, 4));
    } else {
      body.replace(begin + 1, length - 1, std::to_string(random.between(0, 20)));
    }
  }
  const std::size_t begin = body.find("bound ") + 6;
  return body.replace(begin, body.find_first_of(" \n", begin) - begin, std::to_string(claim));
}

// The body is the board's own, or one for the same cells under other rules.
TEST(RulesProof, NoMutationCertifiesAFalseClaim) {
  Boards boards(162);
  int still_true = 0;
  int rejected = 0;
  for (int count = 0; count < sampled(150); ++count) {
    const Board board = with_fixed_rules(boards.with_any_start(boards.random(4, 5, 4)), boards);
    const int optimum = oracle_optimum(board);
    Board source = board;
    if (count % 3 == 0) {
      source.set_rules(
          {.goal = static_cast<Color>(count % 2), .best_start = board.rules().best_start});
    }
    const std::string body =
        body_of(count % 4 == 0 ? answer_by_layers(source).proof : proof_of(source), source);
    for (int mutation = 0; mutation < 60; ++mutation) {
      const std::string altered =
          detail::proof_heading(board) + forged(body, optimum + mutation % 2, boards);
      const int bound = certified(board, altered);
      ASSERT_LE(bound, optimum) << altered;
      ++(bound < 0 ? rejected : still_true);
    }
  }
  EXPECT_GT(rejected, sampled(1000));
  EXPECT_GT(still_true, sampled(1000));
}

// Every core is tried, for every start, as the ground for a bound one above that start's optimum.
TEST(RulesProof, NoCoreCertifiesTooMuchForAnyStart) {
  Boards boards(163);
  int cores_tried = 0;
  for (int count = 0; count < sampled(30); ++count) {
    Board board = with_rules(boards.random(5, 5, 4), {.goal = 1, .best_start = true});
    const std::string proof = proof_of(board);
    const std::string cores = proof.substr(0, proof.find("start"));
    for (int cell = 0; cell < 25; cell += 3) {
      Board fixed = with_rules(board, {.goal = 1});
      fixed.set_start({cell / 5, cell % 5});
      const std::string claim =
          "start " + std::to_string(cell) + ' ' + std::to_string(oracle_optimum(fixed) + 1) + ' ';
      for (auto core = std::count(cores.begin(), cores.end(), '\n') - 3; core >= 0; --core) {
        for (const char* steps : {"0 ", "1 ", "2 "}) {
          const std::string line = claim + steps + std::to_string(core);
          ASSERT_EQ(certified(board, cores + line + "\nbound 0\nend\n"), -1) << cores << line;
        }
        cores_tried += core > 0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(cores_tried, sampled(100));
}

}  // namespace
}  // namespace floodit::test
