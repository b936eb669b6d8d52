#include "formats/kinds/json_overflowing.hpp"

#include <array>

#include "board/remark.hpp"

namespace floodit::detail::overflowing {
namespace {

/// The colours are numbered from 1.
constexpr std::array<std::string_view, 5> labels = {"0", "blue", "red", "yellow", "green"};

}  // namespace

void declare_colors(BoardBuilder& builder) { builder.declare_numbers(1, labels.size() - 1); }

void complete(const Members& members, Puzzle& puzzle) {
  Board& board = puzzle.board;
  if (board.color_labels().empty()) {
    label_numbers(board, labels);
  }
  if (!members.max_steps || members.start) {
    puzzle.remarks.push_back(
        says("'targetColor' was taken to mean a level of Overflowing Palette, a free game"));
  }
  if (members.max_steps && !puzzle.move_limit) {
    puzzle.move_limit = as_number(*members.max_steps, "a number as maxSteps");
  }
  for (Color color = 0; color < board.color_count(); ++color) {
    const std::uint64_t number = to_number(board.color_name(color)).value_or(0);
    if (number == 0 || number >= labels.size()) {
      puzzle.remarks.push_back(says(in_quotes(board.color_name(color)) +
                                    " was taken as a colour, though Overflowing Palette has only "
                                    "1 to 4, and -1 for a wall"));
      return;
    }
  }
}

}  // namespace floodit::detail::overflowing
