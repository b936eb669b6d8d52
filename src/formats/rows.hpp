#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/board_builder.hpp"
#include "formats/lines.hpp"

namespace floodit::detail {

/// Whether one cell of the row is in square brackets, as the start of a printed board is.
bool has_marked_cell(std::string_view text);

/// How the cells of a row are set apart.
struct RowStyle {
  enum Kind { characters, words, delimited } kind = characters;
  char delimiter = ',';
  /// How many of the first fields, or characters, are not cells.
  std::size_t skipped = 0;
  /// Whether each character of the other fields is a cell.
  bool in_groups = false;

  /// The style that a line seems to have.
  static RowStyle of(std::string_view text);

  /// Without quotes, padding, trailing empty cells and the brackets of a marked cell.
  [[nodiscard]] std::vector<std::string> split(std::string_view text) const;
  /// How many those are.
  [[nodiscard]] std::size_t width(std::string_view text) const;
};

/// Adds the line's cells, and its start if it marks one. Requires `columns` cells, if given.
void add_row(BoardBuilder& builder, RowStyle style, Line line,
             std::optional<std::size_t> columns = std::nullopt);

}  // namespace floodit::detail
