#pragma once

#include <floodit/board.hpp>
#include <floodit/palette.hpp>
#include <floodit/render.hpp>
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
  /// In widths of a cell.
  struct Shape {
    Point center;
    /// Around the centre.
    std::vector<Point> corners = {};
    /// To the cell beyond each side.
    std::vector<Position> steps_across = {};
  };

  [[nodiscard]] const Shape& shape_of(Position cell) const;
  [[nodiscard]] Point center(Position cell) const;
  [[nodiscard]] std::vector<Point> corners(double width) const;
  [[nodiscard]] std::vector<Segment> shore(const Board& position, const std::vector<bool>& flooded,
                                           Point origin) const;
  [[nodiscard]] double symbol_size(Color color) const;
  void draw_walls(const std::vector<Point>& places, Drawing& drawing) const;
  void draw_start(Color color, Point place, Drawing& drawing) const;

  std::vector<Swatch> swatches_;
  Tiling tiling_;
  /// Of the first two rows and columns.
  std::vector<Shape> shapes_;
  bool symbols_;
  double size_;
  double gap_;
  Point extent_;
};

}  // namespace floodit::detail::picture
