#include "picture/board_drawer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "board/neighbors.hpp"

namespace floodit::detail::picture {
namespace {

/// From a hexagon's centre to a corner, as a part of its width.
constexpr double hex_radius = 0.57735;

std::vector<bool> flooded_cells(const Board& board) {
  std::vector<bool> flooded(board.cells().size());
  std::vector<Cell> waiting = {start_cell(board)};
  flooded[waiting.back()] = true;
  while (!waiting.empty()) {
    const Cell cell = waiting.back();
    waiting.pop_back();
    for_each_neighbor(board, cell, [&](Cell neighbor) {
      if (!flooded[neighbor] && board.cells()[neighbor] == board.cells()[cell]) {
        flooded[neighbor] = true;
        waiting.push_back(neighbor);
      }
    });
  }
  return flooded;
}

Position position_of(const Board& board, std::size_t cell) {
  return {static_cast<int>(cell) / board.columns(), static_cast<int>(cell) % board.columns()};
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
      hex_(board.neighbors() == Neighbors::hex),
      symbols_(symbols),
      size_(cell_size),
      gap_(cell_size >= 8 ? 1 : 0) {
  const double shift = hex_ && board.rows() > 1 ? 0.5 : 0;
  const double rows_high = hex_ ? (1.5 * board.rows() + 0.5) * hex_radius : board.rows();
  extent_ = {std::ceil((board.columns() + shift) * size_), std::ceil(rows_high * size_)};
}

// Half the gap is taken off, so that the edges of square tiles fall between pixels.
Point BoardDrawer::center(Position cell) const {
  const double x = cell.column + (hex_ && cell.row % 2 == 1 ? 1 : 0.5);
  const double y = hex_ ? (1.5 * cell.row + 1) * hex_radius : cell.row + 0.5;
  return {x * size_ - gap_ / 2, y * size_ - gap_ / 2};
}

std::vector<Point> BoardDrawer::corners(double width) const {
  if (!hex_) {
    return square(width);
  }
  const double x = width / 2;
  const double y = width * hex_radius;
  return {{0, -y}, {x, -y / 2}, {x, y / 2}, {0, y}, {-x, y / 2}, {-x, -y / 2}};
}

// Side i runs from corner i to the next.
Position BoardDrawer::across(Position cell, std::size_t side) const {
  constexpr std::array<Position, 4> square_steps = {{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  constexpr std::array<Position, 6> even_row_steps = {
      {{-1, 0}, {0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  const Position step = hex_ ? even_row_steps[side] : square_steps[side];
  const int shift = hex_ && step.row != 0 ? cell.row % 2 : 0;
  return {cell.row + step.row, cell.column + step.column + shift};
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
      if (!is_flooded(across(cell, side))) {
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
