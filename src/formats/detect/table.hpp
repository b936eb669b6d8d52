#pragma once

#include <floodit/formats.hpp>
#include <optional>
#include <vector>

#include "formats/detect/cost.hpp"
#include "formats/lines.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {

/// Lines that are not blank, and still to be taken.
using Block = std::vector<const Line*>;

/// A reading of lines as one board's rows.
struct Table {
  /// How many lines above the rows are a title, a heading or a size.
  std::size_t lead = 0;
  /// For each, whether it is a title.
  std::vector<bool> is_title = {};
  RowStyle style;
  /// Whether the fields that the style skips label the rows.
  bool has_labels = false;
  std::size_t columns = 0;
  std::size_t colors = 0;
  bool ragged = false;
  Bits cost = 0;
  /// The question to ask, if another reading costs nearly as little.
  Remark doubt = {};
};

/// The cheapest reading that the options allow. `taken` lines above have been passed over already.
/// Requires a line.
Table weigh_rows(const Block& block, const ReadOptions& options, std::size_t taken = 0);

/// Of the lines as a board's rows, each as it is.
Bits board_cost(const Block& block);
/// What reading them as a title saves on that.
Bits title_saving(const Block& block);

/// The sides in `ROWS COLS`, `WxH` or a square's one number, in their order; else none.
std::vector<std::size_t> sides_in(std::string_view text);

}  // namespace floodit::detail
