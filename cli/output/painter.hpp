#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "system/console.hpp"

namespace floodit::cli {

/// How a kind of neighbours shows in a terminal.
struct Look {
  bool shifts_odd_rows = false;
  /// Whether each cell ends in a `<` or `>`, on the side where it touches nothing.
  bool has_tips = false;
  /// What follows the size above a result, and above a game.
  std::string_view in_heading = {};
  std::string_view in_title = {};
};

Look look_of(Neighbors neighbors);
/// A cell's text, with its tip if it has one. Two triangles with a side in common make `<a b>`.
std::string with_tip(Neighbors neighbors, Position cell, const std::string& text);

/// What its game calls the colour, safe for a terminal.
std::string color_label(const Board& board, Color color);
/// "3,4", or a node's name.
std::string cell_name(const Board& board, Position cell);
/// "@3,4" if the move needs a cell. `made` moves came before it.
std::string cell_suffix(const Board& opening, std::size_t made, Position cell);

/// Draws boards and moves as text. Every cell shows its symbol, in colour or not.
class Painter {
 public:
  Painter(const Puzzle& puzzle, bool in_color);

  /// The rows, with the start in brackets, then a legend if the symbols are not the names.
  /// A board too large for a screen gets one line that says so. One that needs taps has its rows
  /// and columns numbered, and the cells of `taps` in brackets.
  [[nodiscard]] std::string board(const Board& board, const std::vector<Tap>& taps = {}) const;
  /// Moves from this position, wrapped at 80 columns. Those that need a cell have it: `red@3,4`.
  [[nodiscard]] std::string taps(const Board& position, const std::vector<Tap>& taps) const;
  /// A colour's name, in its colour.
  [[nodiscard]] const std::string& name(Color color) const { return painted_names_[color]; }
  /// The same, as wide as the widest.
  [[nodiscard]] std::string padded_name(Color color) const;
  [[nodiscard]] std::string paint(Color color, std::string_view text) const;

 private:
  [[nodiscard]] std::string rows(const Board& board, const std::vector<Tap>& marked) const;
  [[nodiscard]] std::string column_numbers(const Board& board) const;
  [[nodiscard]] std::string legend() const;

  std::vector<Swatch> swatches_;
  std::vector<std::string> names_;
  std::vector<std::string> painted_names_;
  std::size_t symbol_width_ = 1;
  std::size_t name_width_ = 1;
  bool in_color_;
};

}  // namespace floodit::cli
