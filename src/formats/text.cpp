#include "formats/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/spelling.hpp"

namespace floodit::detail {
namespace {

constexpr auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
constexpr auto is_separator = [](char c) {
  return is_blank(c) || c == ',' || c == ';' || c == '"';
};

bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// A template, so that the test of each byte is inlined.
template <class Test>
Tokens split_runs(std::string_view text, Test separates) {
  Tokens words;
  words.reserve(std::min<std::size_t>(text.size() / 2 + 1, 64));
  for (std::size_t begin = 0, end = 0; begin < text.size() && words.size() < most_tokens;
       begin = end + 1) {
    for (end = begin; end < text.size() && !separates(text[end]);) {
      ++end;
    }
    if (end > begin) {
      words.emplace_back(&text[begin], end - begin);
    }
  }
  return words;
}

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

Tokens split_words(std::string_view text) { return split_runs(text, is_blank); }

Tokens split_fields(std::string_view text) { return split_runs(text, is_separator); }

Tokens split_cells(std::string_view text) { return split_characters(text, most_tokens); }

Tokens split_at(std::string_view text, char separator) {
  Tokens parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = parts.size() < most_tokens ? text.find(separator) : std::string_view::npos;
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string tidied(std::string text) {
  if (is_ascii(text)) {
    return text;
  }
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> changes = {
      {{"\u00A0", " "},
       {"\u202F", " "},
       {"\u3000", " "},
       {"\u201C", "\""},
       {"\u201D", "\""},
       {"\u2018", "'"},
       {"\u2019", "'"},
       {"\uFEFF", ""},
       {"\u200B", ""}}};
  const std::string valid = to_utf8(text);
  text.clear();
  for (std::string_view rest = valid; !rest.empty();) {
    const auto change = std::find_if(changes.begin(), changes.end(), [&](const auto& pair) {
      return rest.starts_with(pair.first);
    });
    text += change == changes.end() ? rest.substr(0, 1) : change->second;
    rest.remove_prefix(change == changes.end() ? 1 : change->first.size());
  }
  return text;
}

bool has_letter(std::string_view text) {
  return any_of(text, [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); });
}

bool is_one_of(std::string_view word, std::string_view words) {
  for (std::size_t at = words.find(word); !word.empty() && at != std::string_view::npos;
       at = words.find(word, at + 1)) {
    const std::size_t begin = words.rfind(' ', at) + 1;
    if (words.substr(begin, words.find(' ', begin) - begin) == word) {
      return true;
    }
  }
  return false;
}

// NOLINTNEXTLINE(misc-no-recursion): at most `slips` deep.
bool is_within(std::string_view one, std::string_view other, int slips) {
  while (!one.empty() && !other.empty() && one[0] == other[0]) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  if (one.empty() || other.empty() || slips == 0) {
    return one.size() + other.size() <= static_cast<std::size_t>(slips);
  }
  const bool swapped =
      one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
  return is_within(one.substr(1), other, slips - 1) || is_within(one, other.substr(1), slips - 1) ||
         is_within(one.substr(swapped ? 2 : 1), other.substr(swapped ? 2 : 1), slips - 1);
}

std::string_view as_whole_number(std::string_view text) {
  const bool has_exponent = text.ends_with("e+00") || text.ends_with("E+00");
  const std::string_view number = text.substr(0, text.size() - (has_exponent ? 4 : 0));
  const std::size_t point = std::min(number.size(), number.find('.'));
  const bool is_whole = is_number(number.substr(0, point)) &&
                        number.find_first_not_of('0', point + 1) == std::string_view::npos;
  return is_whole ? number.substr(0, point) : text;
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

std::optional<int> to_int(std::string_view text) {
  const auto value = to_number(text);
  if (!value || *value > std::numeric_limits<int>::max()) {
    return std::nullopt;
  }
  return static_cast<int>(*value);
}

bool all_numbers(const Tokens& tokens) { return all_of(tokens, is_number); }

bool is_only_numbers(std::string_view text) {
  return all_of(text, [](char c) { return (c >= '0' && c <= '9') || is_separator(c); });
}

std::optional<std::size_t> square_side(std::size_t area) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(area))));
  return side * side == area ? std::optional(side) : std::nullopt;
}

std::string in_quotes(std::string_view text) {
  std::size_t shown = 40;
  while (shown < text.size() && shown > 0 && continues_character(text[shown])) {
    --shown;
  }
  return "'" + std::string(text.substr(0, shown)) + (shown < text.size() ? "...'" : "'");
}

InputError unexpected_text(std::size_t line, std::string_view what, std::string_view found) {
  return {line, "expected " + std::string(what) + ", found " + in_quotes(found)};
}

std::string joined_by(std::string_view separator, const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text.append(&part == parts.data() ? "" : separator).append(part);
  }
  return text;
}

}  // namespace floodit::detail
