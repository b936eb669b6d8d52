#pragma once

#include <string>
#include <string_view>
#include <vector>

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

}  // namespace floodit::detail
