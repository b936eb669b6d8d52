#pragma once

#include <floodit/board.hpp>
#include <floodit/palette.hpp>
#include <vector>

#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// The corners of a square around (0, 0).
std::vector<Point> square(double side);

/// Draws the positions of one board.
class BoardDrawer {
 public:
  BoardDrawer(const Board& board, std::vector<Swatch> swatches, int cell_size, bool symbols);

  /// The width and height, in whole pixels.
  [[nodiscard]] Point extent() const { return extent_; }

  /// With `mark_flood`, the flooded cells merge into one outlined area.
  void draw(const Board& position, Point origin, bool mark_flood, Drawing& drawing) const;

 private:
  [[nodiscard]] Point center(Position cell) const;
  [[nodiscard]] std::vector<Point> corners(double width) const;
  [[nodiscard]] Position across(Position cell, std::size_t side) const;
  [[nodiscard]] std::vector<Segment> shore(const Board& position, const std::vector<bool>& flooded,
                                           Point origin) const;
  [[nodiscard]] double symbol_size(Color color) const;
  void draw_walls(const std::vector<Point>& places, Drawing& drawing) const;
  void draw_start(Color color, Point place, Drawing& drawing) const;

  std::vector<Swatch> swatches_;
  bool hex_;
  bool symbols_;
  double size_;
  double gap_;
  Point extent_;
};

}  // namespace floodit::detail::picture
