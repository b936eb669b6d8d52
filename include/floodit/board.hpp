#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodit {

/// A colour is a number below `Board::color_count()`. A move is the colour that it plays.
using Color = std::uint32_t;

/// The largest board. Later releases may raise these.
inline constexpr std::size_t max_cells = std::size_t{1} << 22U;
inline constexpr std::size_t max_colors = std::size_t{1} << 16U;

/// A cell's place, counted from 0 at the top left.
struct Position {
  int row = 0;
  int column = 0;

  friend bool operator==(const Position&, const Position&) = default;
};

/// A rectangle of coloured cells with a start cell. Always valid.
class Board {
 public:
  /// `cells` is row-major. Without `color_names`, each colour is named by its number.
  /// Throws `std::invalid_argument` with the cause if the parts make no board.
  Board(int rows, int columns, std::vector<Color> cells, std::vector<std::string> color_names = {});

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] const std::vector<Color>& cells() const { return cells_; }
  /// Throws `std::invalid_argument` for a position off the board.
  [[nodiscard]] Color at(Position position) const;

  /// The top-left cell, unless it was set.
  [[nodiscard]] Position start() const { return start_; }
  /// Throws `std::invalid_argument` for a position off the board.
  void set_start(Position start);

  /// The number of named colours. Some may be on no cell.
  [[nodiscard]] std::size_t color_count() const { return color_names_.size(); }
  [[nodiscard]] const std::string& color_name(Color color) const { return color_names_.at(color); }
  /// The colour that `name` stands for, if any. `08` finds `8`.
  [[nodiscard]] std::optional<Color> find_color(std::string_view name) const;

  friend bool operator==(const Board&, const Board&) = default;

 private:
  int rows_;
  int columns_;
  std::vector<Color> cells_;
  std::vector<std::string> color_names_;
  Position start_;
};

}  // namespace floodit
