#include "formats/detect/cost.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/spelling.hpp"
#include "colors/fills.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr Bits letter_cost = 4;
constexpr std::string_view ascii_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Arrows, shapes and emoji, as against the letters of any script.
bool is_pictogram(char32_t point) {
  return (point >= 0x2190 && point <= 0x2BFF) || point >= 0x1F000;
}

bool is_title_word(std::string_view word) {
  return is_one_of(word,
                   "a board by case challenge col color colors colour colours column daily day "
                   "easy example flood floodit game grid hard input it level map medium my new of "
                   "puzzle round row sample sheet stage test the");
}

/// A run of letters that nobody could say is more likely a row of cells. Requires lower case.
Bits word_cost(std::string_view word) {
  if (is_title_word(word)) {
    return 6;
  }
  Bits cost = letter_cost * static_cast<Bits>(word.size());
  std::size_t consonants = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    consonants = has_part("aeiou", word[at]) ? 0 : consonants + 1;
    cost += consonants > 2 ? 4 : 0;
    cost += at > 1 && word[at] == word[at - 1] && word[at] == word[at - 2] ? 6 : 0;
  }
  return cost + (consonants == word.size() ? 6 : 0);
}

Bits character_cost(char32_t point, char32_t before) {
  if (point >= '0' && point <= '9') {
    return 5;
  }
  if (point >= 0x80) {
    return is_pictogram(point) ? 14 : 8;
  }
  // A ruled line is cheap.
  return point == before ? 1 : 4;
}

Bits gap_cost(std::uint64_t gap) {
  return 1 + 4 * std::log2(std::max(1.0, static_cast<Bits>(gap)));
}

/// Numbers and letters serve as colours from their beginning on, with few gaps.
Bits numbers_cost(const std::set<std::uint64_t>& numbers) {
  Bits cost = 0;
  std::uint64_t before = 0;
  for (const std::uint64_t number : numbers) {
    const std::size_t digits = std::to_string(number).find_last_not_of('0') + 1;
    cost += std::min(gap_cost(number - before), 2 + letter_cost * static_cast<Bits>(digits));
    before = number;
  }
  return cost;
}

/// Each costs as a gap in its alphabet, or as a letter of its own.
Bits letters_cost(const std::set<char32_t>& letters) {
  Bits cost = 0;
  char32_t before = 0;
  for (const char32_t letter : letters) {
    const bool is_latin = letter < 0x80;
    const Bits alone =
        is_latin ? (is_color_initial(std::string(1, static_cast<char>(letter))) ? 2 : 6) : 10;
    cost += std::min(
        alone, gap_cost(std::min<char32_t>(letter - before, is_latin ? letter % 32 : letter)));
    before = letter;
  }
  return cost;
}

/// A long name, such as an address, is no cheaper as a colour than in a title.
Bits name_cost(std::string_view name) {
  constexpr std::size_t longest_word = 12;
  if (name.size() > longest_word && is_ascii(name) && !is_number(name)) {
    return text_cost(name);
  }
  Bits cost = 2;
  for (const std::string_view character : split_characters(name)) {
    cost += character.size() == 1 ? letter_cost : 2 * letter_cost;
  }
  return cost;
}

/// A colour's number is seldom padded to three digits, so such a name costs as a word.
bool is_padded(std::string_view name) {
  return name.size() > 2 && name[0] == '0' && is_number(name);
}

/// Case tells a title's first letter from a cell, but makes no other colour of a word.
std::string tally_key(std::string_view name) {
  return name.size() > 1 && !is_padded(name) ? color_key(name) : std::string(name);
}

struct Label {
  /// What stands around the number, such as `col` and `:`.
  std::pair<std::string_view, std::string_view> frame;
  std::int64_t number = 0;
};

/// A spreadsheet's letters are numbers from 1.
std::optional<Label> label_in(std::string_view name) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  name = name.size() > 1 ? as_whole_number(name) : name;
  const auto first =
      static_cast<std::size_t>(std::find_if(name.begin(), name.end(), is_digit) - name.begin());
  const bool is_letters = first == name.size();
  Label label{{is_letters ? "A" : name.substr(0, first), ""}};
  std::size_t at = is_letters ? 0 : first;
  for (; at < name.size() && label.number <= (is_letters ? 26 : 100'000'000) &&
         (is_letters ? has_letter(name.substr(at, 1)) : is_digit(name[at]));
       ++at) {
    label.number =
        is_letters ? 26 * label.number + name[at] % 32 : 10 * label.number + name[at] - '0';
  }
  const std::string_view rest = label.frame.second = name.substr(at);
  const bool is_more = is_letters ? at == 0 || has_letter(rest) : any_of(rest, is_digit);
  return is_more ? std::nullopt : std::optional(label);
}

std::optional<std::int64_t> step_between(std::string_view before, std::string_view name) {
  const std::optional<Label> first = label_in(before);
  const std::optional<Label> second = label_in(name);
  if (!first || !second || first->frame != second->frame) {
    return std::nullopt;
  }
  // Labels of one character begin again after 9.
  return before == "9" && name == "0" ? 1 : second->number - first->number;
}

}  // namespace

NameKind kind_of(std::string_view name) {
  if (is_number(as_whole_number(name))) {
    return NameKind::number;
  }
  if (name.size() <= 1) {
    const NameKind letter = name >= "a" ? NameKind::small_letter : NameKind::capital;
    return has_letter(name) ? letter : NameKind::sign;
  }
  std::string_view rest = name;
  const bool is_color = (is_pictogram(take_code_point(rest).value) && is_one_character(name)) ||
                        (name.size() <= 20 && fill_suggested(name));
  if (name.ends_with('.') ||
      (!is_color && name.find_first_of("!\"$%&()*+,/:;<=>?@[\\]^`{|}~") != std::string::npos)) {
    return NameKind::sign;
  }
  // Such as c1, c2 and c3.
  if (is_color || (has_letter(name) && name.size() <= 3 && is_number(rest))) {
    return NameKind::color;
  }
  return is_one_character(name) ? NameKind::script : NameKind::word;
}

NameKind family_of(std::string_view name) {
  const NameKind kind = kind_of(name);
  if (kind != NameKind::number && kind != NameKind::sign && is_one_character(name)) {
    return NameKind::script;
  }
  return kind == NameKind::color ? NameKind::word : kind;
}

bool is_color_initial(std::string_view name) {
  return name.size() == 1 && name.find_first_of("rgbyopwkcmvRGBYOPWKCMV") == 0;
}

Bits text_cost(std::string_view line) {
  line = trim(line.substr(0, line.find_last_not_of(" \t,;") + 1));
  const bool is_phrase = line.find_first_of(" \t,;") != std::string_view::npos ||
                         (line.size() > 1 && kind_of(line.substr(0, 1)) == NameKind::capital &&
                          kind_of(line.substr(1, 1)) == NameKind::small_letter);
  Bits cost = 6 + (has_letter(line) || !is_ascii(line) ? 0 : 10);
  std::set<std::string> words;
  for (char32_t before = 0; !line.empty();) {
    const std::string word = color_key(line.substr(0, line.find_first_not_of(ascii_letters)));
    if (word.empty()) {
      const char32_t point = take_code_point(line).value;
      cost += character_cost(point, before);
      before = point;
      continue;
    }
    // Titles seldom repeat a word, or are one word that is not capitalised.
    cost += word_cost(word) + (words.insert(word).second ? 0 : 8) +
            (is_phrase || (word.size() > 1 && is_title_word(word)) ? 0 : 8);
    line.remove_prefix(word.size());
    before = 0;
  }
  return cost;
}

Bits shape_cost(std::size_t rows, std::size_t columns) {
  return std::min(rows, columns) <= 1 ? 13 : (rows == columns ? 0 : 5);
}

void Tally::add(std::string_view name, std::size_t count) { counts_[tally_key(name)] += count; }

bool Tally::has(std::string_view name) const { return counts_.contains(tally_key(name)); }

Bits Tally::cost(std::string_view wall_name) const {
  Bits cost = 0;
  std::set<NameKind> kinds;
  std::set<std::uint64_t> numbers;
  std::set<char32_t> letters;
  std::size_t cells = 0;
  for (const auto& [name, count] : counts_) {
    // Each cell is as likely as its colour has been common, with two cells' start for each.
    for (std::size_t seen = 0; seen < count; ++seen) {
      cost +=
          std::log2(static_cast<Bits>(cells++ + 2 * counts_.size()) / static_cast<Bits>(seen + 2));
    }
    if (name == wall_name) {
      continue;
    }
    const NameKind kind = kind_of(name);
    kinds.insert(kind);

    if (kind == NameKind::number && to_int(as_whole_number(name)) && !is_padded(name)) {
      numbers.insert(to_number(as_whole_number(name)).value_or(0));
    } else if (kind == NameKind::small_letter || kind == NameKind::capital ||
               kind == NameKind::script) {
      std::string_view rest = name;
      letters.insert(take_code_point(rest).value);
    } else if (kind == NameKind::color) {
      cost += 5;
    } else {
      cost += name_cost(name);
    }
  }
  // A board's names are of one kind, and seldom just any words.
  cost += 8 * static_cast<Bits>(std::max<std::size_t>(kinds.size(), 1) - 1);
  cost += kinds.contains(NameKind::word) ? 10 : 0;
  return cost + numbers_cost(numbers) + letters_cost(letters);
}

Bits patches_cost(const std::vector<Row>& rows, std::string_view wall_name) {
  Bits cost = 4;
  Tally others;
  // How often a cell was like the one above, the one to its left or neither, by how those agree.
  std::array<std::array<Bits, 3>, 4> seen{};
  const auto at = [&](std::size_t row, std::size_t column) {
    return row < rows.size() && column < rows[row].size() ? std::string_view(rows[row][column])
                                                          : "\n";
  };
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string_view cell = at(row, column);
      const std::string_view above = at(row - 1, column);
      const std::string_view left = at(row, column - 1);
      auto& counts = seen[(left == above ? 2U : 0U) + (at(row - 1, column - 1) == above ? 1U : 0U)];
      const std::size_t like = cell == above ? 0 : (cell == left ? 1 : 2);
      cost += std::log2((counts[0] + counts[1] + counts[2] + 1.5) / (counts[like] + 0.5));
      ++counts[like];
      if (like == 2) {
        others.add(cell);
      }
    }
  }
  return cost + others.cost(wall_name);
}

Bits labels_cost(const Row& names) {
  constexpr Bits oddity = 12;
  const std::int64_t first_step =
      names.size() < 2 ? 0 : step_between(names[0], names[1]).value_or(0);
  if (first_step == 0) {
    return impossible;
  }
  const std::int64_t direction = first_step > 0 ? 1 : -1;
  Bits cost = 3 + (direction < 0 ? oddity : 0);
  std::size_t gaps = 0;
  for (std::size_t at = 1; at < names.size(); ++at) {
    const std::int64_t step = direction * step_between(names[at - 1], names[at]).value_or(0);
    gaps += step == 1 ? 0U : 1U;
    if (step <= 0 || gaps > 2) {
      return impossible;
    }
    cost += step == 1 ? 0 : oddity;
  }
  // Of a long column, only the beginning is seen.
  const bool is_whole = direction > 0 || names.size() < 10;
  return cost +
         (is_whole && label_in(direction > 0 ? names[0] : names.back())->number > 1 ? oddity : 0);
}

bool mostly_count(const std::vector<Row>& lines) {
  std::size_t steps = 0;
  std::size_t counting = 0;
  for (const Row& line : lines) {
    for (std::size_t at = 1; at < line.size(); ++at, ++steps) {
      counting += step_between(line[at - 1], line[at]) == 1 ? 1U : 0U;
    }
  }
  return steps > 0 && 3 * counting >= 2 * steps;
}

}  // namespace floodit::detail
