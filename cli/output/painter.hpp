#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "system/console.hpp"

namespace floodit::cli {

/// Draws boards and moves as text. Every cell shows its symbol, in colour or not.
class Painter {
 public:
  Painter(const Puzzle& puzzle, bool in_color);

  /// The rows, with the start in brackets, then a legend if the symbols are not the names.
  /// A board too large for a screen gets one line that says so.
  [[nodiscard]] std::string board(const Board& board) const;
  /// The colours' names, wrapped at 80 columns.
  [[nodiscard]] std::string moves(const std::vector<Color>& moves) const;
  /// A colour's name, in its colour.
  [[nodiscard]] std::string name(Color color) const;
  /// The same, as wide as the widest.
  [[nodiscard]] std::string padded_name(Color color) const;
  [[nodiscard]] std::string paint(Color color, std::string_view text) const;

 private:
  [[nodiscard]] std::string legend() const;

  std::vector<Swatch> swatches_;
  std::vector<std::string> names_;
  std::size_t symbol_width_ = 1;
  std::size_t name_width_ = 1;
  bool in_color_;
};

}  // namespace floodit::cli
