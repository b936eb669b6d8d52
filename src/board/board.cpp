#include <algorithm>
#include <floodit/board.hpp>
#include <stdexcept>
#include <utility>

#include "board/color_name.hpp"

namespace floodit {
namespace {

void require_on_board(const Board& board, Position position) {
  if (position.row < 0 || position.row >= board.rows() || position.column < 0 ||
      position.column >= board.columns()) {
    throw std::invalid_argument("cell " + std::to_string(position.row) + "," +
                                std::to_string(position.column) + " is off the board, which has " +
                                std::to_string(board.rows()) + " rows and " +
                                std::to_string(board.columns()) + " columns, counted from 0");
  }
}

void require_distinct(const std::vector<std::string>& names) {
  std::vector<std::string_view> sorted(names.begin(), names.end());
  std::sort(sorted.begin(), sorted.end());
  if (const auto twin = std::adjacent_find(sorted.begin(), sorted.end()); twin != sorted.end()) {
    throw std::invalid_argument("two colours are named '" + std::string(*twin) + "'");
  }
}

}  // namespace

Board::Board(int rows, int columns, std::vector<Color> cells, std::vector<std::string> color_names)
    : rows_(rows),
      columns_(columns),
      cells_(std::move(cells)),
      color_names_(std::move(color_names)) {
  if (rows < 1 || columns < 1) {
    throw std::invalid_argument("a board needs at least one row and one column");
  }
  const auto size = static_cast<std::uint64_t>(rows) * static_cast<std::uint64_t>(columns);
  if (size > max_cells) {
    throw std::invalid_argument("a board may have at most " + std::to_string(max_cells) + " cells");
  }
  if (size != cells_.size()) {
    throw std::invalid_argument("expected " + std::to_string(size) + " cells, got " +
                                std::to_string(cells_.size()));
  }
  const Color highest = *std::max_element(cells_.begin(), cells_.end());
  if (highest >= max_colors || color_names_.size() > max_colors) {
    throw std::invalid_argument("a board may have at most " + std::to_string(max_colors) +
                                " colours, numbered from 0");
  }
  if (color_names_.empty()) {
    for (Color color = 0; color <= highest; ++color) {
      color_names_.push_back(std::to_string(color));
    }
  } else if (highest >= color_names_.size()) {
    throw std::invalid_argument("colour " + std::to_string(highest) + " has no name");
  } else {
    require_distinct(color_names_);
  }
}

Color Board::at(Position position) const {
  require_on_board(*this, position);
  const int cell = position.row * columns_ + position.column;
  return cells_[static_cast<std::size_t>(cell)];
}

void Board::set_start(Position start) {
  require_on_board(*this, start);
  start_ = start;
}

std::optional<Color> Board::find_color(std::string_view name) const {
  for (const std::string_view spelling : {name, detail::without_leading_zeros(name)}) {
    const auto found = std::find(color_names_.begin(), color_names_.end(), spelling);
    if (found != color_names_.end()) {
      return static_cast<Color>(found - color_names_.begin());
    }
  }
  return std::nullopt;
}

}  // namespace floodit
