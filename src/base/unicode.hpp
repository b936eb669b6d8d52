// All that floodit knows of Unicode. Texts are UTF-8, in which a stray byte is read as Latin-1.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::detail {

bool is_ascii(std::string_view text);

struct CodePoint {
  char32_t value;
  std::string_view bytes;
  /// False for a stray byte.
  bool valid;
};

/// Removes the first from the text, which must have one.
CodePoint take_code_point(std::string_view& text);

/// With no stray bytes.
std::string to_utf8(std::string_view text);
/// `std::nullopt` if a surrogate has no partner.
std::optional<std::string> to_utf8(std::u16string_view units);
std::u16string to_utf16(std::string_view text);

/// The characters as a reader sees them: a flag, or a letter with its accents, is one. Any past
/// the `most` are left out.
std::vector<std::string_view> split_characters(std::string_view text, std::size_t most = SIZE_MAX);

enum class Case {
  kept,
  lowered,
  /// Also joins letters that differ in lower case only: the two Greek sigmas, or ß and ss.
  folded,
};

/// With accents apart from their letters (NFD), so that equal texts have equal bytes.
std::string decomposed(std::string_view text, Case letter_case);

}  // namespace floodit::detail
