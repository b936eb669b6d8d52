#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <map>
#include <sstream>

#include "certificates.hpp"
#include "free_boards.hpp"

namespace floodit::test {
namespace {

using Words = std::vector<std::vector<std::string>>;

Words words_of_proof(const std::string& proof) {
  Words lines;
  std::istringstream text(proof);
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    lines.emplace_back(std::istream_iterator<std::string>(words),
                       std::istream_iterator<std::string>());
  }
  return lines;
}

std::string text_of_proof(const Words& lines) {
  std::string text;
  for (const std::vector<std::string>& line : lines) {
    for (const std::string& word : line) {
      text += word + (&word == &line.back() ? '\n' : ' ');
    }
  }
  return text;
}

void add_to_number(std::string& word, int change) {
  if (word.find_first_not_of("0123456789") == std::string::npos) {
    word = std::to_string(std::max(0, std::stoi(word) + change));
  }
}

/// The example in docs/proofs.md.
TEST(FreeProof, AVersion3ProofChecks) {
  Board row(1, 5, {0, 1, 2, 0, 1});
  row.set_rules({.free = true});
  const std::string proof =
      "floodit-proof 3\nboard 1 5 0 0 0 1 2 0 1\nrules free -\n"
      "refute 0 - 2\nlayer\nlayer\nbound 3\nend\n";
  EXPECT_EQ(certified(row, proof), 3);
  EXPECT_THAT(rejection(row, replaced(proof, "2\nlayer", "3\nlayer\nlayer")),
              testing::HasSubstr("leaves out"));
  EXPECT_THAT(rejection(row, replaced(proof, "bound 3", "bound 4")),
              testing::HasSubstr("not follow"));
  row.set_rules({.free = true, .goal = 0});
  EXPECT_THAT(rejection(row, proof), testing::HasSubstr("other rules"));
}

// Not every loss is missed: the checker tries more sources than the search, and so cuts a few more.
TEST(FreeProof, ALostLineOfEachKindIsMissed) {
  FreeBoards boards(151);
  std::map<std::string, int> missed;
  for (int count = 0; count < 60; ++count) {
    const Board board = boards.sparse(24, 3);
    const Words lines = words_of_proof(proof_of(board));
    for (std::size_t line = 3; line + 1 < lines.size(); line += 1 + lines.size() / 20) {
      Words fewer = lines;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(line));
      const std::string cause = rejection(board, text_of_proof(fewer));
      missed[lines[line][0]] += cause.find("leaves out") != std::string::npos ? 1 : 0;
    }
  }
  for (const char* kind : {"blob", "piece", "join"}) {
    EXPECT_GT(missed[kind], 10) << kind;
  }
}

TEST(FreeProof, NoMutationCertifiesMoreThanTheOptimum) {
  FreeBoards boards(152);
  int refutations = 0;
  for (int count = 0; count < sampled(300) && !HasFailure(); ++count) {
    const Board board =
        count % 2 == 0 ? boards.sparse(boards.between(8, 20), 4) : boards.of_cells(3, 7, 4);
    const Words honest = words_of_proof(proof_of(board));
    for (int trial = 0; trial < 20; ++trial) {
      // It claims one move more, with a layer more to match, and then is damaged at random.
      Words lines = honest;
      const auto claim = std::find_if(lines.rbegin(), lines.rend(),
                                      [](const auto& line) { return line[0] == "refute"; });
      add_to_number(lines[lines.size() - 2][1], 1);
      if (claim != lines.rend()) {
        add_to_number((*claim)[3], 1);
        lines.insert(lines.end() - 2, {"layer"});
        ++refutations;
      }
      for (int damage = trial % 4; damage > 0 && lines.size() > 5; --damage) {
        const auto line = lines.begin() + boards.between(3, static_cast<int>(lines.size()) - 3);
        const int word = boards.between(0, static_cast<int>(line->size()) - 1);
        word == 0 ? static_cast<void>(lines.erase(line))
                  : add_to_number((*line)[static_cast<std::size_t>(word)], boards.between(-3, 3));
      }
      EXPECT_EQ(certified(board, text_of_proof(lines)), -1) << text_of_proof(lines);
    }
  }
  EXPECT_GT(refutations, sampled(1000));
}

TEST(FreeProof, OneFloodsProofIsNoProofOfTheFreeGame) {
  Board board = Boards(153).random(5, 5, 4);
  board.set_rules({.best_start = true});
  const std::string proof = proof_of(board);
  board.set_rules({.free = true});
  EXPECT_THAT(rejection(board, proof), testing::HasSubstr("other rules"));
  EXPECT_EQ(certified(board, replaced(proof, "rules best", "rules free")), -1);
}

}  // namespace
}  // namespace floodit::test
