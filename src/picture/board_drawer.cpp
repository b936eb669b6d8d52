#include "picture/board_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>

#include "board/flooded.hpp"
#include "board/neighbors.hpp"

namespace floodit::detail::picture {
namespace {

/// How far a cell is from its like in the first two rows and columns.
Point shift_of(const Tiling& tiles, Position cell) {
  return {std::floor(cell.column / 2.0) * tiles.period[0],
          std::floor(cell.row / 2.0) * tiles.period[1]};
}

/// Rows and columns before the first are placed too.
std::vector<Point> outline_of(const Tiling& tiles, Position cell) {
  const auto row = static_cast<unsigned>(cell.row) % 2;
  const auto column = static_cast<unsigned>(cell.column) % 2;
  const Point shift = shift_of(tiles, cell);
  std::vector<Point> corners;
  for (const auto& [x, y] : tiles.outlines[row][column]) {
    corners.push_back(shift + Point{x, y});
  }
  return corners;
}

Point middle_of(const std::vector<Point>& corners) {
  return std::accumulate(corners.begin(), corners.end(), Point()) *
         (1 / static_cast<double>(corners.size()));
}

/// The cell beyond side `side`, which runs from that corner to the next.
Position cell_across(const Tiling& tiles, Position cell, std::size_t side) {
  const std::vector<Point> corners = outline_of(tiles, cell);
  const Point mirrored = corners[side] + corners[(side + 1) % corners.size()] - middle_of(corners);
  for (int row = cell.row - 1; row <= cell.row + 1; ++row) {
    for (int column = cell.column - 1; column <= cell.column + 1; ++column) {
      const Point miss = middle_of(outline_of(tiles, {row, column})) - mirrored;
      if (std::hypot(miss.x, miss.y) < 0.1) {
        return {row, column};
      }
    }
  }
  throw std::logic_error("the tiling has a hole");
}

std::uint32_t faint_ink(const Swatch& swatch) {
  return (swatch.fill >> 1U & 0x7F7F7FU) + (swatch.ink >> 1U & 0x7F7F7FU);
}

}  // namespace

std::vector<Point> square(double side) {
  const double half = side / 2;
  return {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
}

BoardDrawer::BoardDrawer(const Board& board, std::vector<Swatch> swatches, int cell_size,
                         bool symbols)
    : swatches_(std::move(swatches)),
      tiling_(tiling(board.neighbors())),
      symbols_(symbols),
      size_(cell_size),
      gap_(cell_size >= 8 ? 1 : 0) {
  for (const int row : {0, 1}) {
    for (const int column : {0, 1}) {
      const std::vector<Point> outline = outline_of(tiling_, {row, column});
      Shape& shape = shapes_.emplace_back(Shape{.center = middle_of(outline)});
      for (std::size_t side = 0; side < outline.size(); ++side) {
        const Position beyond = cell_across(tiling_, {row, column}, side);
        shape.corners.push_back(outline[side] - shape.center);
        shape.steps_across.push_back({beyond.row - row, beyond.column - column});
      }
      const Position last{std::max(0, board.rows() - 1 - row),
                          std::max(0, board.columns() - 1 - column)};
      for (const Point corner : outline_of(tiling_, last)) {
        extent_ = {std::max(extent_.x, std::ceil(corner.x * size_)),
                   std::max(extent_.y, std::ceil(corner.y * size_))};
      }
    }
  }
}

const BoardDrawer::Shape& BoardDrawer::shape_of(Position cell) const {
  const int index = cell.row % 2 * 2 + cell.column % 2;
  return shapes_[static_cast<std::size_t>(index)];
}

// Half the gap is taken off, so that the edges of square tiles fall between pixels.
Point BoardDrawer::center(Position cell) const {
  return (shape_of(cell).center + shift_of(tiling_, cell)) * size_ - Point{gap_ / 2, gap_ / 2};
}

std::vector<Point> BoardDrawer::corners(double width) const {
  std::vector<Point> scaled = shapes_.front().corners;
  for (Point& corner : scaled) {
    corner = corner * width;
  }
  return scaled;
}

std::vector<Segment> BoardDrawer::shore(const Board& position, const std::vector<bool>& flooded,
                                        Point origin) const {
  const auto is_flooded = [&](Position cell) {
    const int index = cell.row * position.columns() + cell.column;
    return cell.row >= 0 && cell.row < position.rows() && cell.column >= 0 &&
           cell.column < position.columns() && flooded[static_cast<std::size_t>(index)];
  };
  const std::vector<Point> outline = corners(size_);
  std::vector<Segment> segments;
  for (std::size_t index = 0; index < flooded.size(); ++index) {
    const Position cell = position_of(position, index);
    for (std::size_t side = 0; flooded[index] && side < outline.size(); ++side) {
      const Position step = shape_of(cell).steps_across[side];
      if (!is_flooded({cell.row + step.row, cell.column + step.column})) {
        const Point place = origin + center(cell);
        segments.push_back({place + outline[side], place + outline[(side + 1) % outline.size()]});
      }
    }
  }
  return segments;
}

double BoardDrawer::symbol_size(Color color) const {
  const auto length = static_cast<double>(swatches_[color].symbol.size());
  return std::min(size_ * (size_ < 24 ? 0.64 : 0.52), size_ * 0.7 / (length * character_width));
}

// Crossed out, so that a wall differs from a grey cell by more than its shade.
void BoardDrawer::draw_walls(const std::vector<Point>& places, Drawing& drawing) const {
  drawing.tiles.push_back({0x4A4F57, corners(size_ - gap_), places});
  Lines crosses{0x9AA1AB, size_ / 16, {}};
  const std::vector<Point> ends = square(size_ / 2);
  for (const Point place : places) {
    crosses.segments.push_back({place + ends[0], place + ends[2]});
    crosses.segments.push_back({place + ends[1], place + ends[3]});
  }
  drawing.lines.push_back(std::move(crosses));
}

void BoardDrawer::draw_start(Color color, Point place, Drawing& drawing) const {
  constexpr int pieces = 24;
  const auto on_ring = [&](int piece) {
    constexpr double turn = 6.283185307;
    return place +
           Point{std::cos(turn * piece / pieces), std::sin(turn * piece / pieces)} * (size_ * 0.38);
  };
  Lines ring{swatches_[color].ink, std::max(1.0, size_ / 15), {}};
  for (int piece = 0; piece < pieces; ++piece) {
    ring.segments.push_back({on_ring(piece), on_ring(piece + 1)});
  }
  drawing.lines.push_back(std::move(ring));
}

void BoardDrawer::draw(const Board& position, Point origin, bool mark_flood,
                       Drawing& drawing) const {
  const std::vector<bool> flooded =
      mark_flood ? flooded_cells(position) : std::vector<bool>(position.cells().size());
  std::map<std::pair<bool, Color>, std::vector<Point>> groups;
  for (std::size_t cell = 0; cell < flooded.size(); ++cell) {
    groups[{flooded[cell], position.cells()[cell]}].push_back(origin +
                                                              center(position_of(position, cell)));
  }
  for (auto& [kind, places] : groups) {
    const auto [in_flood, color] = kind;
    if (color == wall) {
      draw_walls(places, drawing);
      continue;
    }
    const Swatch& swatch = swatches_[color];
    if (symbols_) {
      drawing.labels.push_back({in_flood ? faint_ink(swatch) : swatch.ink, symbol_size(color), true,
                                swatch.symbol, places});
    }
    drawing.tiles.push_back(
        {swatch.fill, corners(in_flood ? size_ + gap_ : size_ - gap_), std::move(places)});
  }
  const Color flood_color = position.at(position.start());
  if (mark_flood) {
    // Light under dark shows against any colour.
    const std::vector<Segment> segments = shore(position, flooded, origin);
    const double width = std::min(size_ / 7, 3.0);
    drawing.lines.push_back({paper_color, width * 1.7, segments});
    drawing.lines.push_back({text_color, width, segments});
  }
  draw_start(flood_color, origin + center(position.start()), drawing);
}

}  // namespace floodit::detail::picture
