#include "board/color_name.hpp"

#include <array>

#include "board/utf8.hpp"

// Full Unicode folding would need a compiled library in the core. This covers European names.
namespace floodit::detail {
namespace {

char32_t lower_case(char32_t point) {
  const auto within = [&](char32_t first, char32_t last) {
    return point >= first && point <= last;
  };
  if (within('A', 'Z') || (within(0xC0, 0xDE) && point != 0xD7) || within(0x391, 0x3AB) ||
      within(0x410, 0x42F)) {
    return point + 0x20;
  }
  if (within(0x400, 0x40F)) {
    return point + 0x50;
  }
  if (within(0x100, 0x137) || within(0x14A, 0x177)) {
    return point | 1U;
  }
  return within(0x139, 0x148) || within(0x179, 0x17E) ? point + point % 2 : point;
}

struct Accent {
  char32_t mark;
  std::u32string_view composed;
  std::u32string_view plain;
};

constexpr std::array<Accent, 12> accents = {{
    {0x300, U"àèìòù", U"aeiou"},
    {0x301, U"áéíóúýćńśźάέήίόύώ", U"aeiouycnszαεηιουω"},
    {0x302, U"âêîôû", U"aeiou"},
    {0x303, U"ãñõ", U"ano"},
    {0x306, U"ăğй", U"agи"},
    {0x307, U"żė", U"ze"},
    {0x308, U"äëïöüÿё", U"aeiouyе"},
    {0x30A, U"åů", U"au"},
    {0x30B, U"őű", U"ou"},
    {0x30C, U"čďěňřšťž", U"cdenrstz"},
    {0x327, U"çş", U"cs"},
    {0x328, U"ąę", U"ae"},
}};

void append_decomposed(std::string& key, char32_t point) {
  for (const Accent& accent : accents) {
    if (const std::size_t found = accent.composed.find(point); found != std::u32string_view::npos) {
      append_utf8(key, accent.plain[found]);
      append_utf8(key, accent.mark);
      return;
    }
  }
  append_utf8(key, point);
}

}  // namespace

std::string color_key(std::string_view name) {
  std::string key;
  for (name = without_leading_zeros(name); !name.empty();) {
    const CodePoint next = first_code_point(name);
    name.remove_prefix(next.length);
    if (next.value < 0x80) {
      key += next.value == '_' ? ' ' : static_cast<char>(lower_case(next.value));
    } else if (next.value != 0xFE0E && next.value != 0xFE0F) {
      append_decomposed(key, lower_case(next.value));
    }
  }
  return key;
}

}  // namespace floodit::detail
