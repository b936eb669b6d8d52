#include "formats/kinds/json_overflowing.hpp"

#include <array>

#include "base/remark.hpp"

namespace floodit::detail::overflowing {
namespace {

/// Under `grid` the colours are numbered from 1, and under `board` from 0.
constexpr std::array<std::string_view, 5> grid_labels = {"0", "blue", "red", "yellow", "green"};
constexpr std::array<std::string_view, 8> board_labels = {"red",    "green",  "blue", "yellow",
                                                          "orange", "purple", "pink", "cyan"};

}  // namespace

void declare_colors(const Members& members, BoardBuilder& builder) {
  if (!members.board) {
    builder.declare_numbers(1, grid_labels.size() - 1);
  } else if (const auto goal = to_number(members.target_color->text());
             goal && *goal < board_labels.size()) {
    builder.declare(members.target_color->text(), members.target_color->line());
  }
}

void complete(const Members& members, Puzzle& puzzle) {
  if (puzzle.board.color_labels().empty()) {
    label_numbers(puzzle.board,
                  members.board ? std::span<const std::string_view>(board_labels) : grid_labels);
  }
  if (members.turns && !puzzle.move_limit) {
    puzzle.move_limit = as_number(*members.turns, "the move limit");
  }
}

void doubt(const Members& members, const ReadOptions& options, Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const bool is_like_the_game =
      (members.max_steps || members.turns) && !members.start && !board.color_labels().empty();
  if (!is_like_the_game && !members.free && !options.free) {
    puzzle.remarks.push_back(
        question("the key 'targetColor'",
                 {{"the goal of a free game, as in Overflowing Palette", "free", "true"},
                  {"that of a fixed game, which belongs in 'goal'"}}));
  }
  if (!members.board && !members.wall && options.wall == ReadOptions().wall &&
      board.color_name(0) == "0") {
    puzzle.remarks.push_back(
        question("'0', which Overflowing Palette does not have,",
                 {{"a colour", "wall", std::string(wall_name)}, {"a wall", "wall", "0"}}));
  }
}

}  // namespace floodit::detail::overflowing
