#pragma once

#include <cstdint>
#include <floodit/board.hpp>
#include <string>
#include <vector>

namespace floodit {

/// How to draw one colour. Colours are 0xRRGGBB.
struct Swatch {
  std::uint32_t fill = 0;
  /// Black or white, whichever is easier to read on `fill`.
  std::uint32_t ink = 0;
  /// A few ASCII letters or digits that no other colour of the board has.
  std::string symbol;
  /// What to call it, unlike any other colour of the board: its label if that is a word, or else
  /// what `fill` looks like, such as "light blue". When words run out, as "green 17" by its symbol.
  std::string name = {};
};

/// A swatch for each colour of the board, in `Board::color_fills` if it has them. Otherwise colours
/// with labels or names such as "red", "R" or "#ff0000" are drawn as named, and others come from a
/// palette that suits colour-blind players. `labels` replace the board's own labels and fills, if
/// there is one for each colour.
[[nodiscard]] std::vector<Swatch> palette(const Board& board,
                                          const std::vector<std::string>& labels = {});

/// Such as "#ff8000".
[[nodiscard]] std::string css_color(std::uint32_t color);

}  // namespace floodit
