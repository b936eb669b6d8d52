#pragma once

#include <floodit/formats.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// How the cells of a row are set apart.
struct RowStyle {
  enum Kind { characters, words, delimited } kind = characters;
  char delimiter = ',';

  /// The style that a line seems to have.
  static RowStyle of(std::string_view text);

  /// Without quotes, padding and trailing empty cells.
  [[nodiscard]] std::vector<std::string> split(std::string_view text) const;
};

/// Takes a title or a row of column names from above a board. Returns a doubt if what it took
/// could have been a row of the board; else nothing.
std::string skip_title(Lines& lines, const ReadOptions& options);

}  // namespace floodit::detail
