#pragma once

#include <floodit/board.hpp>
#include <floodit/palette.hpp>
#include <floodit/render.hpp>
#include <optional>
#include <vector>

#include "picture/scene.hpp"

namespace floodit::detail::picture {

/// The corners of one that reaches `half` each way from (0, 0).
std::vector<Point> rectangle(Point half);

/// The width of the largest circle in a cell, in widths of a cell.
double inner_width(Neighbors neighbors);

struct CellStyle {
  int size;
  bool symbols;
};

/// What stands out in a position.
struct Marks {
  /// The region of this cell merges into one outlined area.
  std::optional<Position> region = std::nullopt;
  /// If set, that cell bears a disc of this colour.
  std::optional<Color> to_play = std::nullopt;
};

/// Draws the positions of one board.
class BoardDrawer {
 public:
  BoardDrawer(const Board& board, std::vector<Swatch> swatches, int cell_size, bool symbols);

  /// The width and height, in whole pixels.
  [[nodiscard]] Point extent() const { return extent_; }
  [[nodiscard]] Point center(Position cell) const;
  /// `inner_width`, in pixels.
  [[nodiscard]] double room() const { return room_; }

  void draw(const Board& position, Point origin, const Marks& marks, Drawing& drawing) const;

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
  /// Cells of one kind have the same corners.
  [[nodiscard]] std::size_t kind_of(Position cell) const;
  /// Each side is moved outward by half of `growth`.
  [[nodiscard]] std::vector<Point> corners(std::size_t kind, double growth) const;
  [[nodiscard]] std::vector<Segment> shore(const Board& position, const std::vector<bool>& flooded,
                                           Point origin) const;
  [[nodiscard]] double symbol_size(Color color) const;
  void draw_cells(const Board& position, const std::vector<bool>& merged,
                  std::optional<Position> covered, Point origin, Drawing& drawing) const;
  void draw_walls(std::size_t kind, const std::vector<Point>& places, Drawing& drawing) const;
  void draw_start(Color color, Point place, Drawing& drawing) const;
  void draw_disc(Color color, Point place, Drawing& drawing) const;

  std::vector<Swatch> swatches_;
  Tiling tiling_;
  /// Of the first two rows and columns.
  std::vector<Shape> shapes_;
  bool symbols_;
  bool triangles_;
  double size_;
  double room_;
  double gap_;
  Point extent_;
};

}  // namespace floodit::detail::picture
