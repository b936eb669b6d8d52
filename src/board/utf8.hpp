#pragma once

#include <string>
#include <string_view>

namespace floodit::detail {

struct CodePoint {
  char32_t value;
  std::size_t length;
  bool valid;
};

/// Requires some text. A byte that begins no UTF-8 sequence is read as Latin-1, and not `valid`.
inline CodePoint first_code_point(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0xC2 || lead > 0xF4) {
    return {lead, 1, lead < 0x80};
  }
  const std::size_t length = std::size_t{2} + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  char32_t value = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const char32_t byte = i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    if ((byte & 0xC0U) != 0x80U) {
      return {lead, 1, false};
    }
    value = value << 6U | (byte & 0x3FU);
  }
  const bool overlong = (length == 3 && value < 0x800) || (length == 4 && value < 0x10000);
  if (overlong || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
    return {lead, 1, false};
  }
  return {value, length, true};
}

/// A lone surrogate becomes U+FFFD.
inline void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  point = point >= 0xD800 && point <= 0xDFFF ? 0xFFFD : point;
  unsigned following = 1U + (point >= 0x800 ? 1 : 0) + (point >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> following | point >> (6 * following));
  while (following-- > 0) {
    text += static_cast<char>(0x80U | (point >> (6 * following) & 0x3FU));
  }
}

inline bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }

inline char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FFU) << 10U | (low & 0x3FFU));
}

}  // namespace floodit::detail
