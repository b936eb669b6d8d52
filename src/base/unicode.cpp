#include "base/unicode.hpp"

#include <utf8/checked.h>
#include <utf8/unchecked.h>

#include <cstdlib>
#include <iterator>
#include <memory>

#include "base/scan.hpp"

#ifdef __EMSCRIPTEN__
// unicode.js gives these, as utf8proc's tables would be a large download.
extern "C" {
std::size_t floodit_decompose(const char* text, std::size_t size, int letter_case, char* result,
                              std::size_t room);
void floodit_mark_characters(const char* text, std::size_t size, char* begins);
}
#else
#include <utf8proc.h>
#endif

namespace floodit::detail {
namespace {

#ifdef __EMSCRIPTEN__

std::string decompose_valid(const std::string& text, Case letter_case) {
  // No character grows to more than three times its bytes.
  std::string result(3 * text.size(), '\0');
  result.resize(floodit_decompose(text.data(), text.size(), static_cast<int>(letter_case),
                                  result.data(), result.size()));
  return result;
}

/// For each code point, whether a character begins with it.
std::vector<char> character_marks(std::string_view text) {
  const std::string valid = to_utf8(text);
  std::vector<char> begins(text.size());
  floodit_mark_characters(valid.data(), valid.size(), begins.data());
  return begins;
}

#else

std::string decompose_valid(const std::string& text, Case letter_case) {
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_DECOMPOSE | (letter_case == Case::folded ? UTF8PROC_CASEFOLD : 0));
  const auto lower = [](utf8proc_int32_t point, void* /*data*/) { return utf8proc_tolower(point); };
  utf8proc_uint8_t* mapped = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                          static_cast<utf8proc_ssize_t>(text.size()), &mapped, options,
                          letter_case == Case::lowered ? +lower : nullptr, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) {
    throw std::bad_alloc();
  }
  return {mapped, mapped + size};
}

/// For each code point, whether a character begins with it.
std::vector<char> character_marks(std::string_view text) {
  std::vector<char> begins;
  for (utf8proc_int32_t state = 0, previous = 0; !text.empty();) {
    const auto point = static_cast<utf8proc_int32_t>(take_code_point(text).value);
    const bool breaks = begins.empty() || utf8proc_grapheme_break_stateful(previous, point, &state);
    begins.push_back(breaks ? 1 : 0);
    previous = point;
  }
  return begins;
}

#endif

}  // namespace

bool is_ascii(std::string_view text) {
  return all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

CodePoint take_code_point(std::string_view& text) {
  constexpr std::size_t longest = 4;
  const std::string_view head = text.substr(0, longest);
  const auto* next = head.data();
  const bool valid = utf8::find_invalid(next, next + head.size()) != next;
  const char32_t value = valid ? utf8::unchecked::next(next) : static_cast<unsigned char>(*next++);
  const std::string_view bytes = head.substr(0, static_cast<std::size_t>(next - head.data()));
  text.remove_prefix(bytes.size());
  return {value, bytes, valid};
}

std::string to_utf8(std::string_view text) {
  if (is_ascii(text)) {
    return std::string(text);
  }
  std::string valid;
  const char* const end = text.data() + text.size();
  for (const char* next = text.data(); next != end;) {
    const char* const stray = utf8::find_invalid(next, end);
    valid.append(next, stray);
    next = stray;
    if (next != end) {
      utf8::append(static_cast<unsigned char>(*next++), std::back_inserter(valid));
    }
  }
  return valid;
}

std::optional<std::string> to_utf8(std::u16string_view units) {
  try {
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
  } catch (const utf8::exception&) {
    return std::nullopt;
  }
}

std::u16string to_utf16(std::string_view text) {
  const std::string valid = to_utf8(text);
  std::u16string units;
  utf8::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
  return units;
}

std::vector<std::string_view> split_characters(std::string_view text, std::size_t most) {
  std::vector<std::string_view> characters;
  if (is_ascii(text)) {
    text = text.substr(0, most);
    characters.reserve(text.size());
    for (const char& c : text) {
      characters.emplace_back(&c, 1);
    }
    return characters;
  }
  const std::vector<char> begins = character_marks(text);
  for (auto mark = begins.begin(); !text.empty() && (*mark == 0 || characters.size() < most);
       ++mark) {
    const std::string_view bytes = take_code_point(text).bytes;
    if (*mark != 0) {
      characters.push_back(bytes);
    } else {
      characters.back() = {characters.back().data(), characters.back().size() + bytes.size()};
    }
  }
  return characters;
}

std::string decomposed(std::string_view text, Case letter_case) {
  if (!is_ascii(text)) {
    // Accents come off first, as lowering İ whole would lose its dot.
    const std::string apart = decompose_valid(to_utf8(text), Case::kept);
    return letter_case == Case::kept ? apart : decompose_valid(apart, letter_case);
  }
  std::string result(text);
  for (char& c : result) {
    c = letter_case != Case::kept && c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return result;
}

}  // namespace floodit::detail
