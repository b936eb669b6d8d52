// Where one board's rows end and the next board's begin.
#pragma once

#include <floodit/formats.hpp>

#include "formats/detect/table.hpp"

namespace floodit::detail {

/// The first line that is not blank from that many ahead on, where `ahead` is left.
const Line* filled_from(Lines& lines, std::size_t& ahead);

struct NextBlock {
  /// Up to a blank line, or as far as a size says. Without a size, only the first of very many.
  Block lines;
  bool is_sized = false;
};

/// Takes no line. With `past_blanks` it runs to the end of the input.
NextBlock next_block(Lines& lines, const ReadOptions& options, bool past_blanks);

/// What it saves to read all the input as one board with blank rows, and not as several boards.
/// `-impossible` unless its rows have one width.
Bits joining_saving(const Block& all, const Table& table);

}  // namespace floodit::detail
