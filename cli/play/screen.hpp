#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <vector>

#include "output/painter.hpp"
#include "play/keys.hpp"
#include "system/terminal.hpp"

namespace floodit::cli {

/// The words around the board.
struct Captions {
  std::string title;
  std::vector<std::string> figures;
  std::string message;
  /// If there is one, it takes the board's place.
  std::string review;
};

/// Fits a game into a window. What does not fit can be scrolled to.
class Screen {
 public:
  /// `game` and `keys` must outlive the screen.
  Screen(const Puzzle& puzzle, const Game& game, const Keys& keys);

  [[nodiscard]] const Painter& painter() const { return painter_; }
  /// A colour's key, and its name if that differs.
  [[nodiscard]] std::string label(Color color) const;
  /// Where a colour would be played: at the cursor, or at the start if the game has one.
  [[nodiscard]] Position cell_to_play() const;
  void put_cursor(Position cell);
  /// Moves the cursor if one is shown, and else scrolls.
  void press(SpecialKey arrow);
  [[nodiscard]] std::vector<std::string> lines(const Captions& captions, WindowSize window);

 private:
  [[nodiscard]] bool shows_cursor() const;
  [[nodiscard]] std::vector<std::string> footer(const std::string& message, int columns,
                                                bool scrolls) const;
  [[nodiscard]] int cell_width() const;
  [[nodiscard]] int columns_in(int width) const;
  [[nodiscard]] std::vector<std::string> board_lines(WindowSize room);
  [[nodiscard]] std::string cell_text(Position cell) const;

  const Game& game_;
  const Keys& keys_;
  Painter painter_;
  Painter plain_;
  Position cursor_;
  /// The cell at the middle of the view.
  Position focus_;
  int review_top_ = 0;
  bool shows_review_ = false;
};

}  // namespace floodit::cli
