#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::cli {

/// The text with control characters and bytes that are not UTF-8 written as `\xNN`.
std::string printable(std::string_view text);

/// Prints `floodit: message` on standard error, unless the message is empty.
void complain(std::string_view message);

/// Whether `NO_COLOR` and `TERM` allow colour on a terminal.
bool color_allowed();

/// "1 move", "2 moves".
template <class Count>
std::string plural(Count count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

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
