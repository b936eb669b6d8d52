#pragma once

#include <floodit/floodit.hpp>
#include <optional>
#include <vector>

namespace floodit::cli {

/// One game: the moves made, and those undone.
class Game {
 public:
  /// A saved game begins with its moves made.
  Game(const Puzzle& puzzle, std::optional<int> move_limit);

  /// Before any move.
  [[nodiscard]] const Board& opening() const { return opening_; }
  [[nodiscard]] const Board& position() const { return position_; }
  [[nodiscard]] const std::vector<Color>& moves() const { return moves_; }
  [[nodiscard]] std::optional<int> move_limit() const { return move_limit_; }
  [[nodiscard]] bool is_flooded(Position cell) const;
  [[nodiscard]] std::size_t cells_left() const { return cells_left_; }
  [[nodiscard]] bool solved() const { return cells_left_ == 0; }
  /// Solved, or out of moves.
  [[nodiscard]] bool is_over() const;

  /// Each returns whether anything changed. Playing the flood's own colour changes nothing.
  bool play(Color color);
  bool undo();
  bool redo();
  /// Undoes every move, so that they can be redone.
  bool restart();

 private:
  void replay();

  Board opening_;
  Board position_;
  std::optional<int> move_limit_;
  std::vector<Color> moves_;
  /// The next to redo is last.
  std::vector<Color> undone_;
  std::vector<bool> flooded_;
  std::size_t cells_left_ = 0;
};

}  // namespace floodit::cli
