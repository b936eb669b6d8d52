#pragma once

#include <array>
#include <floodit/board.hpp>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/text.hpp"

namespace floodit::detail {

struct Size {
  std::size_t rows = 0;
  std::size_t columns = 0;

  [[nodiscard]] std::size_t cells() const { return rows * columns; }
};

/// Checks a declared size, before anything is allocated for it. Throws `InputError`.
Size read_size(std::string_view rows, std::string_view columns, std::size_t line);

/// Collects cells by their colours' names. Throws `InputError` past the limits.
class BoardBuilder {
 public:
  BoardBuilder();

  void add(std::string_view name, std::size_t line);
  /// Requires `columns` cells.
  void add_row(const Tokens& names, std::size_t columns, std::size_t line);

  [[nodiscard]] std::size_t cell_count() const { return cells_.size(); }
  [[nodiscard]] std::size_t color_count() const { return names_.size(); }

  /// Numbers the colours in the order of their names, so that boards of one game agree.
  Board build(std::size_t columns);

 private:
  Color look_up(std::string_view name, std::size_t line);

  std::vector<Color> cells_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, Color> by_name_;
  /// A short cut for names of one byte.
  std::array<Color, 256> by_byte_{};
};

}  // namespace floodit::detail
