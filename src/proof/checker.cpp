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
  const Position start = board.needs_taps() ? Position{} : board.start();
  for (const int expected : {board.rows(), board.columns(), start.row, start.column}) {
    lines.require(lines.next_word() == std::to_string(expected), other);
  }
  for (const std::size_t region : regions.of_cell) {
    lines.require(
        lines.next_word() == (region == none ? "#" : std::to_string(regions.color[region])), other);
  }
  lines.require(lines.at_line_end(), other);
}

constexpr const char* other_rules = "the proof is for other rules";

/// `rules KIND GOAL`.
void check_rules(const Rules& rules, const Regions& regions, Lines& lines) {
  lines.require(lines.next_line() == "rules", "expected the rules");
  const char* fixed_kind = rules.best_start ? "best" : "fixed";
  lines.require(lines.next_word() == (rules.free ? "free" : fixed_kind), other_rules);
  lines.require(lines.next_word() == (rules.goal ? std::to_string(regions.goal) : "-"),
                other_rules);
  lines.require(lines.at_line_end(), other_rules);
}

std::size_t check(const Board& board, Lines lines) {
  constexpr const char* no_proof = "this is not a floodit proof";
  lines.set_longest(longest_heading);
  lines.require(lines.next_line(no_proof) == "floodit-proof", no_proof);
  const std::string version(lines.next_word());
  const bool has_rules = version == "3" || version == "4";
  lines.require((version == "1" || version == "2" || has_rules) && lines.at_line_end(),
                "this version of the format needs a later floodit");
  lines.require(has_rules || board.rules() == Rules{}, other_rules);
  lines.set_longest(longest_line(board));
  Regions regions(board);
  check_board(board, regions, lines);
  if (has_rules) {
    check_rules(board.rules(), regions, lines);
  }
  std::size_t bound = 0;
  if (board.rules().free) {
    bound = check_free(regions, lines);
  } else if (board.rules().best_start && lines.next_line_is("row")) {
    bound = check_row(regions, lines);
  } else {
    const bool has_layers = version == "2" || (has_rules && lines.next_line_is("limit"));
    bound = (has_layers ? check_layers : check_cores)(std::move(regions), lines);
  }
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
