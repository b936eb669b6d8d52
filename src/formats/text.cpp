#include "formats/text.hpp"

#include <algorithm>
#include <cmath>

#include "board/color_name.hpp"

namespace floodit::detail {
namespace {

bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) {
    text.remove_prefix(1);
  }
  while (!text.empty() && is_blank(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

Tokens split_words(std::string_view text) {
  Tokens words;
  for (text = trim(text); !text.empty();) {
    const auto length =
        static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_blank) - text.begin());
    words.push_back(text.substr(0, length));
    text = trim(text.substr(length));
  }
  return words;
}

Tokens split_characters(std::string_view text) {
  Tokens characters;
  characters.reserve(text.size());
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    for (++end; end < text.size() && continues_character(text[end]);) {
      ++end;
    }
    characters.emplace_back(text.data() + begin, end - begin);
  }
  return characters;
}

std::optional<std::uint64_t> to_number(std::string_view text) {
  constexpr std::uint64_t ceiling = 1'000'000'000'000'000'000;
  if (!is_number(text)) {
    return std::nullopt;
  }
  std::uint64_t value = 0;
  for (const char digit : text) {
    value = std::min(ceiling, 10 * value + static_cast<std::uint64_t>(digit - '0'));
  }
  return value;
}

bool all_numbers(const Tokens& tokens) {
  return std::all_of(tokens.begin(), tokens.end(), is_number);
}

std::optional<std::size_t> square_side(std::size_t area) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(area))));
  return side * side == area ? std::optional(side) : std::nullopt;
}

std::string quoted(std::string_view text) {
  std::size_t shown = 40;
  while (shown < text.size() && shown > 0 && continues_character(text[shown])) {
    --shown;
  }
  return "'" + std::string(text.substr(0, shown)) + (shown < text.size() ? "...'" : "'");
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace floodit::detail
