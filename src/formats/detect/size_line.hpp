#pragma once

#include <floodit/formats.hpp>
#include <optional>
#include <vector>

#include "formats/lines.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {

/// `ROWS COLS`, `W H`, `WxH` or a square's side, above rows that fit it.
struct SizeLine {
  std::size_t rows = 0;
  /// Of those rows.
  RowStyle style;
  /// Whether a blank line or the end follows them.
  bool is_all_of_block = false;
  /// Whether the line itself has a row's cells, and whether those are all colours of the rows.
  bool fits_as_row = false;
  bool has_their_colors = false;
};

/// What the next line is, if it can be a size. Requires a line that is not blank.
std::optional<SizeLine> find_size_line(Lines& lines);

/// Takes the next line if it is a size, and returns the number of rows.
std::optional<std::size_t> take_size_line(Lines& lines, const ReadOptions& options,
                                          std::vector<Remark>& doubts);

}  // namespace floodit::detail
