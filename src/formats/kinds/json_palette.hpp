#pragma once

#include "formats/board_builder.hpp"
#include "formats/kinds/json_members.hpp"

namespace floodit::detail {

/// The colours that a board's object offers: names with their `fills`, or the swatches of the npm
/// package. Files use `palette` for other things too, so it counts only if it has every cell's
/// colour.
class JsonPalette {
 public:
  explicit JsonPalette(const Members& members);

  /// Requires that the builder has all its cells.
  void declare(BoardBuilder& builder, std::size_t line);
  /// Gives the board the labels, and the fills unless it would be drawn in those anyway.
  void dress(Board& board) const;

 private:
  struct Entry {
    std::string_view name;
    std::string_view label = {};
    std::string_view fill = {};
  };

  std::vector<Entry> entries_;
};

}  // namespace floodit::detail
