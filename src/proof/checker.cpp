// Checks a certificate. docs/proofs.md gives the format and the argument.
#include <floodit/proof.hpp>
#include <utility>

#include "proof/checks.hpp"

namespace floodit {
namespace checker {
namespace {

/// Room for the first line, whose version may grow.
constexpr std::size_t longest_heading = 64;

/// No line need name a cell or a colour twice. With its space a cell takes at most 8 bytes, and a
/// colour with its core 27.
std::size_t longest_line(const Board& board) {
  return 4096 + 16 * board.cells().size() + 32 * board.color_count();
}

/// The argument holds without this, but a mix-up deserves a plain message.
void check_board(const Board& board, const Regions& regions, Lines& lines) {
  constexpr const char* other = "the proof is for another board";
  lines.require(lines.next_line() == "board", "expected the board");
  for (const int expected :
       {board.rows(), board.columns(), board.start().row, board.start().column}) {
    lines.require(lines.next_word() == std::to_string(expected), other);
  }
  for (const std::size_t region : regions.of_cell) {
    lines.require(
        lines.next_word() == (region == none ? "#" : std::to_string(regions.color[region])), other);
  }
  lines.require(lines.at_line_end(), other);
}

std::size_t check(const Board& board, Lines lines) {
  constexpr const char* no_proof = "this is not a floodit proof";
  lines.set_longest(longest_heading);
  lines.require(lines.next_line(no_proof) == "floodit-proof", no_proof);
  const std::string version(lines.next_word());
  lines.require((version == "1" || version == "2") && lines.at_line_end(),
                "this version of the format needs a later floodit");
  lines.set_longest(longest_line(board));
  Regions regions(board);
  check_board(board, regions, lines);
  const std::size_t bound =
      (version == "1" ? check_cores : check_layers)(std::move(regions), lines);
  lines.require(lines.next_line() == "end" && lines.at_line_end(), "expected the end");
  return bound;
}

}  // namespace
}  // namespace checker

int check_proof(const Board& board, std::istream& proof) {
  board.require_playable();
  return static_cast<int>(checker::check(board, checker::Lines(proof)));
}

}  // namespace floodit
