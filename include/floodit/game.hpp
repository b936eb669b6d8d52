#pragma once

#include <cstddef>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/formats.hpp>
#include <optional>
#include <vector>

namespace floodit {

/// A game in progress. Any move is legal, even one that gains nothing or passes the limit.
class Game {
 public:
  /// Throws as `verify` does.
  explicit Game(Board opening, std::vector<Color> moves = {},
                std::optional<int> move_limit = std::nullopt);
  /// A saved game, with its moves made. `move_limit`, if set, replaces its own.
  [[nodiscard]] static Game of(const Puzzle& puzzle, std::optional<int> move_limit = std::nullopt);
  /// The reverse: gives the puzzle this game's position, moves and limit.
  void save_to(Puzzle& puzzle) const;

  /// The board before any move.
  [[nodiscard]] const Board& opening() const { return opening_; }
  [[nodiscard]] const Board& position() const { return moved_ ? *moved_ : opening_; }
  [[nodiscard]] const std::vector<Color>& moves() const { return moves_; }
  /// The same moves with their cells.
  [[nodiscard]] const std::vector<Tap>& taps() const { return taps_; }
  /// A game of exactly this many moves is won.
  [[nodiscard]] std::optional<int> move_limit() const { return move_limit_; }

  /// For each of `Board::cells()`, whether the flood holds it. In the free game that is the
  /// region last tapped, and before any tap there is none.
  [[nodiscard]] const std::vector<bool>& flooded() const { return flooded_; }
  [[nodiscard]] std::size_t cells_left() const { return cells_left_; }
  [[nodiscard]] bool solved() const { return cells_left_ == 0; }
  /// Whether the limit is passed, or would be by one more move that is still needed.
  [[nodiscard]] bool over_limit() const;
  /// Whether the game can still end within its limit, given `Hint::moves_left` of its position.
  /// `std::nullopt` if that does not settle it, or there is no limit.
  [[nodiscard]] std::optional<bool> limit_in_reach(Estimate moves_left) const;

  /// Makes the moves, and forgets those undone. Throws as `verify` does, and then changes nothing.
  void play(const std::vector<Color>& moves);
  /// The same under any rules. Throws as `replay` does.
  void tap(const std::vector<Tap>& taps);
  /// Each returns whether there was a move to undo or redo.
  bool undo();
  bool redo();
  /// Undoes every move.
  bool restart();

 private:
  void go_to(std::vector<Tap> taps);
  bool take_back(std::size_t count);

  Board opening_;
  std::optional<int> move_limit_;
  std::vector<Tap> taps_;
  std::vector<Color> moves_;
  /// The next to redo is last.
  std::vector<Tap> undone_;
  std::optional<Board> moved_;
  std::vector<bool> flooded_;
  std::size_t cells_left_ = 0;
};

}  // namespace floodit
