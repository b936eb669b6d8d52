#include "search/proof_heading.hpp"

#include <algorithm>

namespace floodit::detail {

std::vector<Color> proof_color_numbers(const Board& board) {
  std::vector<Color> numbers(board.color_count(), wall);
  Color count = 0;
  const auto meet = [&](Color color) {
    if (color != wall && numbers[color] == wall) {
      numbers[color] = count++;
    }
  };
  for (const Color color : board.cells()) {
    meet(color);
  }
  meet(board.rules().goal.value_or(wall));
  return numbers;
}

std::string proof_heading(const Board& board) {
  const Rules& rules = board.rules();
  const bool has_rules = rules != Rules{};
  const Position start = board.needs_taps() ? Position{} : board.start();
  std::string text = has_rules ? "floodit-proof 3\nboard" : "floodit-proof 1\nboard";
  for (const int number : {board.rows(), board.columns(), start.row, start.column}) {
    text += ' ' + std::to_string(number);
  }
  const std::vector<Color> numbers = proof_color_numbers(board);
  for (const Color color : board.cells()) {
    text += color == wall ? " #" : ' ' + std::to_string(numbers[color]);
  }
  if (has_rules) {
    const char* fixed_kind = rules.best_start ? "\nrules best " : "\nrules fixed ";
    text += rules.free ? "\nrules free " : fixed_kind;
    text += rules.goal ? std::to_string(numbers[*rules.goal]) : "-";
  }
  text += '\n';
  return text;
}

void raise_proof_version(std::string& text, char version) {
  char& written = text[text.find(' ') + 1];
  written = std::max(written, version);
}

}  // namespace floodit::detail
