#pragma once

#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "formats/board_builder.hpp"
#include "formats/lines.hpp"

namespace floodit::detail {

/// What the command prints of a board besides its cells, for when that is pasted back.
class Printed {
 public:
  void note_row(std::string_view text);
  /// Whether every odd row is set further in than every even one.
  [[nodiscard]] bool looks_hexagonal(const BoardBuilder& builder) const;

  /// Takes the legend and the answer, if either comes next. Requires a line.
  bool take_ending(Lines& lines, BoardBuilder& builder, std::vector<Remark>& doubts);
  /// Gives the colours the legend's names as labels.
  void label(Board& board) const;

 private:
  std::size_t rows_ = 0;
  std::size_t most_even_indent_ = 0;
  std::size_t least_odd_indent_ = std::numeric_limits<std::size_t>::max();
  /// Each symbol with its name.
  std::vector<std::pair<std::string, std::string>> legend_;
};

}  // namespace floodit::detail
