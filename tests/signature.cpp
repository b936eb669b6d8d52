// Prints the work counted on fixed boards, which must be the same for every compiler and
// instruction set. A change that is meant to alter the search puts the new line in signature.txt.
#include <fstream>
#include <iostream>

#include "core/scorer_oracle.hpp"
#include "core/support.hpp"
#include "engine/solve.hpp"

namespace {

std::string signature(floodit::detail::InstructionSet set) {
  floodit::test::Boards boards(2026);
  floodit::Counters total;
  std::uint64_t moves_digest = 0;
  const auto add = [&](const floodit::Board& board, const floodit::Options& options) {
    const floodit::Result result = solve_on(set, board, options);
    total.proof_states += result.counters.proof_states;
    total.beam_states += result.counters.beam_states;
    for (const floodit::Color move : result.moves) {
      moves_digest = (moves_digest * 31 + move) % 1'000'000'007;
    }
  };
  for (const auto& [side, colors] :
       {std::pair{10, 15}, {14, 6}, {14, 8}, {24, 4}, {24, 6}, {30, 6}, {44, 4}}) {
    add(boards.random(side, side, colors), floodit::test::unlimited());
    add(boards.with_any_start(boards.random(side * 3 / 4, side, colors)),
        floodit::test::unlimited());
  }
  add(boards.random(80, 80, 8),
      {.time_limit = std::nullopt, .cancelled = [polls = 0]() mutable { return ++polls > 1000; }});
  for (const auto& [rows, columns] : {std::pair{10, 10}, {4, 20}, {1, 60}}) {
    floodit::Board board = boards.random(rows, columns, 5);
    board.set_rules({.free = true});
    add(board, floodit::test::unlimited());
  }
  return "proof_states " + std::to_string(total.proof_states) + " beam_states " +
         std::to_string(total.beam_states) + " moves " + std::to_string(moves_digest);
}

}  // namespace

int main(int argc, char** argv) {
  std::string expected;
  std::getline(std::ifstream(argc > 1 ? argv[1] : "tests/signature.txt"), expected);
  int status = 0;
  for (const auto set : floodit::test::instruction_sets()) {
    const std::string found = signature(set);
    std::cout << found << '\n';
    if (found != expected) {
      std::cerr << "instruction set " << static_cast<int>(set) << " differs from: " << expected
                << '\n';
      status = 1;
    }
    if (const std::string fault = floodit::test::scorer_fault(set); !fault.empty()) {
      std::cerr << "instruction set " << static_cast<int>(set) << " scores wrongly: " << fault
                << '\n';
      status = 1;
    }
  }
  return status;
}
