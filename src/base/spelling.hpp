#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "base/scan.hpp"

namespace floodit::detail {

inline bool is_number(std::string_view text) {
  return !text.empty() && all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

/// `08` and `8` are one colour.
inline std::string_view without_leading_zeros(std::string_view name) {
  while (name.size() > 1 && name.front() == '0' && is_number(name)) {
    name.remove_prefix(1);
  }
  return name;
}

/// "1 cell", "2 cells".
std::string counted(std::size_t count, std::string_view noun);

/// The same for all spellings of one name: in any case, with accents composed or not, with
/// leading zeros, with `_` for a space, or with an emoji's presentation selector.
std::string color_key(std::string_view name);
/// Likewise, but for the case.
std::string color_key_with_case(std::string_view name);

bool is_one_character(std::string_view name);

}  // namespace floodit::detail
