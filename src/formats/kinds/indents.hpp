#pragma once

#include <algorithm>

#include "base/remark.hpp"
#include "formats/rows.hpp"

namespace floodit::detail {

/// Notices rows that are set in by turns, or ever further, as hexagons are drawn.
class Indents {
 public:
  /// Cells may be aligned at either end, so a row is set in only if both ends of its first are.
  void add(std::string_view text, RowStyle style) {
    std::size_t begin = 0;
    std::size_t end = 0;
    for (std::size_t field = 0; field <= (style.kind == RowStyle::words ? style.skipped : 0);
         ++field) {
      begin = std::min(text.size(),
                       text.find_first_not_of(style.kind == RowStyle::words ? " [" : " ", end));
      end = std::min(text.size(), text.find_first_of(" ],;\t", begin));
    }
    // A printed wall is as wide as a cell in brackets.
    const bool is_words = style.kind == RowStyle::words && !style.in_groups;
    begin += is_words && text.substr(begin).starts_with("###") ? 1U : 0U;
    end =
        style.kind == RowStyle::characters || text.substr(begin).starts_with('#') ? begin + 1 : end;
    if (rows_++ > 0) {
      const bool further = begin > begin_ && end > end_;
      const bool nearer = begin < begin_ && end < end_;
      odd_ = odd_ && (rows_ % 2 == 0 ? further : nearer);
      other_ = other_ && (further || nearer);
      is_slight_ = further && begin <= begin_ + 2;
    }
    begin_ = begin;
    end_ = end;
  }

  void doubt(Puzzle& puzzle, const ReadOptions& options) const {
    // Of two rows, pasting often loses the first one's indentation.
    if (rows_ < (is_slight_ ? 2 : 3) || !other_ ||
        (options.neighbors && (odd_ || to_string(*options.neighbors) != "hex"))) {
      return;
    }
    const Choice hexagons =
        odd_ ? Choice{"hexagons", "neighbors", "hex"}
             : Choice{"hexagons, of which only the second row, the fourth and so on may be set in"};
    puzzle.remarks.push_back(
        question("the cells of these shifted rows", {{"squares", "neighbors", "4"}, hexagons}));
  }

 private:
  std::size_t rows_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool odd_ = true;
  bool other_ = true;
  /// Whether the last row is set in by no more than half a cell would be.
  bool is_slight_ = false;
};

}  // namespace floodit::detail
