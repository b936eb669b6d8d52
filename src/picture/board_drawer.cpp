#include "picture/board_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>
#include <tuple>

#include "board/neighbors.hpp"
#include "board/replay.hpp"
#include "colors/rgb.hpp"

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

}  // namespace

std::vector<Point> rectangle(Point half) {
  return {half * -1, {half.x, -half.y}, half, {-half.x, half.y}};
}

double inner_width(Neighbors neighbors) {
  switch (neighbors) {
    case Neighbors::four:
    case Neighbors::eight:
    case Neighbors::hex:
      return 1;
    case Neighbors::triangle:
      return 2.0 / 3;
  }
  refuse_neighbors();
}

BoardDrawer::BoardDrawer(const Board& board, std::vector<Swatch> swatches, int cell_size,
                         bool symbols)
    : swatches_(std::move(swatches)),
      tiling_(tiling(board.neighbors())),
      symbols_(symbols),
      triangles_(tiling_.outlines[0][0].size() == 3),
      size_(cell_size),
      room_(size_ * inner_width(board.neighbors())),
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

std::size_t BoardDrawer::kind_of(Position cell) const {
  return triangles_ && (cell.row + cell.column) % 2 == 1 ? 1 : 0;
}

std::vector<Point> BoardDrawer::corners(std::size_t kind, double growth) const {
  const double width = size_ + growth * size_ / room_;
  std::vector<Point> scaled = shapes_[kind].corners;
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
  const std::array outlines = {corners(0, 0), corners(1, 0)};
  std::vector<Segment> segments;
  for (std::size_t index = 0; index < flooded.size(); ++index) {
    const Position cell = position_of(position, index);
    const std::vector<Point>& outline = outlines[kind_of(cell)];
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
  return std::min(room_ * (room_ < 24 ? 0.64 : 0.52), room_ * 0.7 / (length * character_width));
}

// Crossed out, so that a wall differs from a grey cell by more than its shade. Among triangles
// it is pale, as in KAMI 2, whose colours are often dark.
void BoardDrawer::draw_walls(std::size_t kind, const std::vector<Point>& places,
                             Drawing& drawing) const {
  drawing.tiles.push_back({triangles_ ? 0xF3F4F6U : 0x4A4F57U, corners(kind, -gap_), places});
  Lines crosses{triangles_ ? 0xC9CDD3U : 0x9AA1ABU, room_ / 16, {}};
  const std::vector<Point> ends = rectangle({room_ / 4, room_ / 4});
  for (const Point place : places) {
    crosses.segments.push_back({place + ends[0], place + ends[2]});
    crosses.segments.push_back({place + ends[1], place + ends[3]});
  }
  drawing.lines.push_back(std::move(crosses));
}

void BoardDrawer::draw_start(Color color, Point place, Drawing& drawing) const {
  constexpr int pieces = 24;
  const auto on_ring = [&](int piece) {
    const double angle = full_turn * piece / pieces;
    return place + Point{std::cos(angle), std::sin(angle)} * (room_ * 0.38);
  };
  Lines ring{swatches_[color].ink, std::max(1.0, room_ / 15), {}};
  for (int piece = 0; piece < pieces; ++piece) {
    ring.segments.push_back({on_ring(piece), on_ring(piece + 1)});
  }
  drawing.lines.push_back(std::move(ring));
}

// Ringed in light and dark, which show against any colour. It is made of short, thick lines, since
// those are painted over the region's outline.
void BoardDrawer::draw_disc(Color color, Point place, Drawing& drawing) const {
  const Swatch& swatch = swatches_[color];
  // A large cell shows its present colour around the disc.
  const double width = std::max(room_ * 0.6, std::clamp(room_ * 0.85, 8.0, 15.0));
  const double ring = std::max(width / 5, 3.5);
  const std::vector<Segment> dot = {{place, place + Point{0.02, 0}}};
  drawing.lines.push_back({text_color, width + 2 * ring, dot});
  drawing.lines.push_back({paper_color, width + ring, dot});
  drawing.lines.push_back({swatch.fill, width, dot});
  if (symbols_) {
    const double size = symbol_size(color) * std::min(1.0, width / (room_ * 0.75));
    drawing.labels.push_back({swatch.ink, size, true, swatch.symbol, {place}});
  }
}

void BoardDrawer::draw_cells(const Board& position, const std::vector<bool>& merged,
                             std::optional<Position> covered, Point origin,
                             Drawing& drawing) const {
  std::map<std::tuple<bool, Color, std::size_t, bool>, std::vector<Point>> groups;
  for (std::size_t index = 0; index < merged.size(); ++index) {
    const Position cell = position_of(position, index);
    groups[{merged[index], position.cells()[index], kind_of(cell), cell == covered}].push_back(
        origin + center(cell));
  }
  for (auto& [group, places] : groups) {
    const auto [is_merged, color, kind, is_covered] = group;
    if (color == wall) {
      draw_walls(kind, places, drawing);
      continue;
    }
    const Swatch& swatch = swatches_[color];
    if (symbols_ && !is_covered) {
      drawing.labels.push_back({is_merged ? halfway(swatch.fill, swatch.ink) : swatch.ink,
                                symbol_size(color), true, swatch.symbol, places});
    }
    drawing.tiles.push_back(
        {swatch.fill, corners(kind, is_merged ? gap_ : -gap_), std::move(places)});
  }
}

void BoardDrawer::draw(const Board& position, Point origin, const Marks& marks,
                       Drawing& drawing) const {
  const std::vector<bool> merged = marks.region ? region_cells(position, *marks.region)
                                                : std::vector<bool>(position.cells().size());
  draw_cells(position, merged, marks.to_play ? marks.region : std::nullopt, origin, drawing);
  if (marks.region) {
    // Light under dark shows against any colour.
    const std::vector<Segment> segments = shore(position, merged, origin);
    const double width = std::min(room_ / 7, 3.0);
    drawing.lines.push_back({paper_color, width * 1.7, segments});
    drawing.lines.push_back({text_color, width, segments});
    if (marks.to_play) {
      draw_disc(*marks.to_play, origin + center(*marks.region), drawing);
    }
  }
  if (!position.needs_taps()) {
    draw_start(position.at(position.start()), origin + center(position.start()), drawing);
  }
}

}  // namespace floodit::detail::picture
